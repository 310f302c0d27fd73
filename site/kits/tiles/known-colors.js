/** Remembers colours that the solver has given, so rows don't blink while it gives them again. */
import { standardColors } from "./rows.js";

export class KnownColors {
  #secret = "";
  /** @type {Map<string, string>} */
  #byWord = new Map();

  /**
   * @param {string} secret Whatever identifies the answer.
   * @param {{guess: string, colors: string}[]} given
   * @param {string[]} words
   */
  rows(secret, given, words) {
    if (secret !== this.#secret) this.#byWord.clear();
    this.#secret = secret;
    for (const { guess, colors } of given) this.#byWord.set(guess, standardColors(colors));
    return words.map((word) => ({ word, colors: this.#byWord.get(word) ?? null }));
  }
}
