/** A position typed or pasted as text. The solver reads it; a refusal changes nothing. */
import { html, nothing } from "lit-html";
import { InputError } from "../../shell/engine/fault.js";
import { toast } from "../../shell/ui/notices.js";

/**
 * @typedef {object} EntryFormat
 * @property {string} label
 * @property {string} placeholder
 * @property {"numeric" | "text"} inputMode
 * @property {(text: string) => Promise<void>} apply Has the solver read it, and updates the page.
 */

export class Entry {
  /** @type {{text: string, reason: string, at: string} | null} */
  #refused = null;
  #page;
  #format;

  /**
   * @param {import("../../shell/page.js").Frame} page
   * @param {EntryFormat} format
   */
  constructor(page, format) {
    this.#page = page;
    this.#format = format;
  }

  /**
   * @param {string} text
   * @returns {Promise<string | null>} Why the text was refused, if it was.
   */
  async #submit(text) {
    const page = this.#page;
    this.#refused = null;
    try {
      await this.#format.apply(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refused = { text, reason: error.reason, at: page.timeline.text };
    }
    page.render();
    return this.#refused?.reason ?? null;
  }

  /**
   * Text pasted outside the field, which may be out of sight.
   * @param {string} text
   */
  async paste(text) {
    const refusal = await this.#submit(text);
    if (refusal) toast(refusal);
  }

  /** @param {string} current The position as text. */
  view(current) {
    const { label, placeholder, inputMode } = this.#format;
    const refused = this.#refused?.at === this.#page.timeline.text ? this.#refused : null;
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      this.#submit(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text")));
    };
    return html`<form class="entry" @submit=${submit}>
      <label class="field">
        <span>${label}</span>
        <input name="text" inputmode=${inputMode} placeholder=${placeholder} autocomplete="off"
          autocapitalize="off" spellcheck="false" aria-invalid=${refused !== null}
          .value=${refused?.text ?? current} />
      </label>
      <button class="button">Set</button>
      ${refused ? html`<p class="problem" role="alert">${refused.reason}</p>` : nothing}
    </form>`;
  }
}
