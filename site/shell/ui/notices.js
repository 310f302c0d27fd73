/** Messages to the player: notices that stay, toasts that pass, and words for screen readers. */
import { html, render } from "lit-html";
import { singleTap } from "./double-tap.js";
import { icon } from "./icons.js";
import "./in-sight.js";
import { region } from "./region.js";

/**
 * @typedef {object} NoticeOptions
 * @property {Record<string, () => void>} [actions] Buttons, by label.
 * @property {boolean} [problem]
 * @property {boolean} [once] Not again on this page, after it is closed.
 * @property {boolean} [lasting] It follows the player to the next page.
 */

const TOAST_MS = 3000;
const READING_MS = 6000;

/** @type {Map<string, NoticeOptions & {message: string}>} */
const notices = new Map();
/** @type {Set<string>} */
const shown = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let readingTimer;
/** @type {Map<HTMLElement, Comment>} Where each message's element belongs when no dialog is open. */
const homes = new Map();

/**
 * A new notice floats in sight until the player has carried on for a while. It then waits under the
 * board until it is closed.
 * @param {string} name A notice replaces an earlier one of its name.
 * @param {string} message
 * @param {NoticeOptions} [options]
 */
export function notify(name, message, options = {}) {
  if (options.once && shown.has(name)) return;
  shown.add(name);
  const isNew = notices.get(name)?.message !== message;
  notices.set(name, { message, ...options });
  draw();
  if (isNew) float();
}

/** A page begins with none of the last one's messages, unless they are lasting. */
export function resetNotices() {
  for (const [name, { lasting }] of notices) if (!lasting) notices.delete(name);
  shown.clear();
  homes.clear();
  draw();
}

/** @param {string} name */
export function dismiss(name) {
  if (notices.delete(name)) draw();
}

/** @param {string} message */
export function toast(message) {
  const place = region("toast");
  place.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => place.replaceChildren(), TOAST_MS);
}

/** @param {string} message */
export function announce(message) {
  region("announcer").textContent = message;
}

/** A modal dialog covers and disables the rest of the page, so the messages move into it. */
export function keepMessagesOnTop() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  for (const place of ["notices", "toast", "announcer"].map(region)) {
    if (!homes.has(place)) {
      const home = document.createComment(place.id);
      place.before(home);
      homes.set(place, home);
    }
    if (dialog) dialog.append(place);
    else homes.get(place)?.after(place);
  }
}

function float() {
  region("notices").classList.add("floating");
  clearTimeout(readingTimer);
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, settleSoon);
}

function settleSoon() {
  for (const type of ["pointerdown", "keydown"]) document.removeEventListener(type, settleSoon);
  readingTimer = setTimeout(() => region("notices").classList.remove("floating"), READING_MS);
}

function draw() {
  const views = [...notices].map(
    ([name, { message, actions = {}, problem }]) =>
      html`<div class="notice ${problem ? "problem" : ""}">
        <p>${message}</p>
        <div class="actions">
          ${Object.entries(actions).map(
            ([label, action]) =>
              html`<button class="link" @click=${singleTap(action)}>${label}</button>`,
          )}
        </div>
        <button class="icon-button" aria-label="Close this message" @click=${singleTap(() => dismiss(name))}>
          ${icon("close")}
        </button>
      </div>`,
  );
  render(views, region("notices"));
}
