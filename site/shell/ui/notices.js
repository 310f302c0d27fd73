/** Messages to the player: notices that stay, toasts that pass, and words for screen readers. */
import { html, render } from "lit-html";
import { icon } from "./icons.js";

/**
 * @typedef {object} NoticeOptions
 * @property {Record<string, () => void>} [actions] Buttons, by label.
 * @property {boolean} [problem]
 * @property {boolean} [once] Not again in this tab, after it is closed.
 */

const TOAST_MS = 3000;

/** @type {Map<string, NoticeOptions & {message: string}>} */
const notices = new Map();
/** @type {Set<string>} */
const shown = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/**
 * @param {string} name A notice replaces an earlier one of its name.
 * @param {string} message
 * @param {NoticeOptions} [options]
 */
export function notify(name, message, options = {}) {
  if (options.once && shown.has(name)) return;
  shown.add(name);
  notices.set(name, { message, ...options });
  draw();
}

/** @param {string} name */
export function dismiss(name) {
  if (notices.delete(name)) draw();
}

/** @param {string} message */
export function toast(message) {
  const place = element("toast");
  place.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => place.replaceChildren(), TOAST_MS);
}

/** @param {string} message */
export function announce(message) {
  element("announcer").textContent = message;
}

function draw() {
  const views = [...notices].map(
    ([name, { message, actions = {}, problem }]) =>
      html`<div class="notice ${problem ? "problem" : ""}">
        <p>${message}</p>
        <div class="actions">
          ${Object.entries(actions).map(
            ([label, action]) => html`<button class="link" @click=${action}>${label}</button>`,
          )}
        </div>
        <button class="icon-button" aria-label="Close this message" @click=${() => dismiss(name)}>
          ${icon("close")}
        </button>
      </div>`,
  );
  render(views, element("notices"));
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
