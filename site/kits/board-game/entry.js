/** A position typed or pasted as text. The solver reads it; a refusal changes nothing. */
import { html, nothing } from "lit-html";
import { InputError } from "../../shell/engine/fault.js";
import { toast } from "../../shell/ui/notices.js";

/** @typedef {import("../../shell/page.js").Page<any>} Page */

/**
 * @typedef {object} EntryFormat
 * @property {string} label
 * @property {string} key The request's key that takes the text.
 * @property {string} placeholder
 * @property {"numeric" | "text"} inputMode
 * @property {(answer: any) => object} changes The position, from the solver's reading.
 */

export class Entry {
  /** @type {{text: string, reason: string, at: string} | null} */
  #refused = null;
  #format;

  /** @param {EntryFormat} format */
  constructor(format) {
    this.#format = format;
  }

  /**
   * @param {Page} page
   * @param {string} text
   * @returns {Promise<string | null>} Why the text was refused, if it was.
   */
  async #submit(page, text) {
    this.#refused = null;
    try {
      const answer = await page.engine.solve({ task: "read", [this.#format.key]: text });
      page.update(this.#format.changes(answer));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refused = { text, reason: error.reason, at: page.timeline.text };
    }
    page.render();
    return this.#refused?.reason ?? null;
  }

  /**
   * Text pasted outside the field, which may be out of sight.
   * @param {Page} page
   * @param {string} text
   */
  async paste(page, text) {
    const refusal = await this.#submit(page, text);
    if (refusal) toast(refusal);
  }

  /**
   * @param {Page} page
   * @param {string} current The position as text.
   */
  view(page, current) {
    const { label, placeholder, inputMode } = this.#format;
    const refused = this.#refused?.at === page.timeline.text ? this.#refused : null;
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      this.#submit(
        page,
        String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text")),
      );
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
