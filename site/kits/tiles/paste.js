/** Pasted games. Python reads the text; this shows the box for it, and the outcome. */
import { html, nothing } from "lit-html";
import { InputError } from "../../shell/engine/fault.js";
import { textOf } from "../../shell/ui/controls.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { toast } from "../../shell/ui/notices.js";

/**
 * Apply pasted text. If it is refused, it opens in the box, with the reason.
 * @param {(text: string) => Promise<void>} apply
 * @param {string} hint
 * @param {string} text
 */
export function pasteText(apply, hint, text) {
  if (document.documentElement.dataset.engine !== "ready")
    toast("Reading that once the solver is up…");
  apply(text).catch((error) => openPasteBox(apply, hint, text, reasonOf(error)));
}

/**
 * @param {(text: string) => Promise<void>} apply
 * @param {string} hint
 */
export function openPasteBox(apply, hint, text = "", problem = "") {
  let draft = text;
  let message = problem;
  let busy = false;
  openDialog("Paste a game", ({ close, redraw }) => {
    const submit = async () => {
      busy = true;
      redraw();
      try {
        await apply(draft);
        close();
      } catch (error) {
        message = reasonOf(error);
      }
      busy = false;
      redraw();
    };
    /** @param {Event} event */
    const edit = (event) => {
      draft = textOf(event);
    };
    return html`<label class="field">
        <span>${hint}</span>
        <textarea rows="7" autocapitalize="off" spellcheck="false" .value=${text} @input=${edit}></textarea>
      </label>
      ${message ? html`<p class="problem" role="alert">${message}</p>` : nothing}
      <button class="button primary" ?disabled=${busy} @click=${submit}>Put it on the board</button>`;
  });
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof InputError ? error.reason : /** @type {Error} */ (error).message;
}
