/** A failure that is not the player's doing. Its message is written for the player. */
export class Fault extends Error {
  /**
   * @param {string} message
   * @param {"retry" | "reload" | null} [remedy] What may help.
   */
  constructor(message, remedy = "retry") {
    super(message);
    this.remedy = remedy;
  }
}

/** The solver's refusal of a request. */
export class InputError extends Error {
  /**
   * @param {string} field
   * @param {string} cause
   */
  constructor(field, cause) {
    super(`${field}: ${cause}`);
    this.field = field;
    /** The message without the field's name, to show beside that field. */
    this.reason = `${cause[0].toUpperCase()}${cause.slice(1)}${/[.?!]$/.test(cause) ? "" : "."}`;
  }
}

/**
 * What to tell the player of anything that a request may reject with.
 * @param {unknown} error
 */
export function reasonOf(error) {
  return error instanceof InputError ? error.reason : /** @type {Error} */ (error).message;
}
