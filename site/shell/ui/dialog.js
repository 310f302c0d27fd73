import { html, render } from "lit-html";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/**
 * Open a modal dialog. It removes itself when it closes.
 * @param {string} title
 * @param {(dialog: {close: () => void, redraw: () => void}) => unknown} view
 */
export function openDialog(title, view) {
  const dialog = document.createElement("dialog");
  const close = () => dialog.close();
  const redraw = () => {
    const frame = html`<header>
        <h2>${title}</h2>
        <button class="icon-button" aria-label="Close" @click=${close}>${icon("close")}</button>
      </header>
      ${view({ close, redraw })}`;
    render(frame, dialog);
  };
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  redraw();
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("textarea")?.focus();
}

/**
 * Copy text, or show it for copying by hand where the browser refuses.
 * @param {string} label Such as "Link".
 * @param {string} text
 */
export async function copyText(label, text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${label} copied`);
  } catch {
    openDialog(`Copy the ${label.toLowerCase()}`, () => selectableText(label, text));
  }
}

/**
 * @param {string} label
 * @param {string} text
 */
export function selectableText(label, text) {
  /** @param {FocusEvent} event */
  const selectAll = ({ target }) => /** @type {HTMLTextAreaElement} */ (target).select();
  return html`<label class="field">
    <span>${label}</span>
    <textarea class="code" readonly rows="4" .value=${text} @focus=${selectAll}></textarea>
  </label>`;
}
