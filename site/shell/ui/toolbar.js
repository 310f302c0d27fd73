/** The controls that every solver has. */
import { html, nothing } from "lit-html";
import { choosePictures } from "../pictures/ways-in.js";
import { isEmbedded } from "../release.js";
import { copyText, openSettings } from "./dialog.js";
import { showEmbedCode } from "./embed.js";
import { icon } from "./icons.js";
import { showRecentGames } from "./recent.js";
import { timingOf } from "./status.js";

/** @import {Frame} from "../page.js" */

/**
 * Beside the title.
 * @param {Frame} page
 * @param {boolean} hasSettings
 */
export function pageToolsView(page, hasSettings) {
  const reader = page.pictures?.reader;
  return [
    reader
      ? tool("picture", "Picture or screenshot", () => choosePictures(reader), {
          caption: "Picture",
        })
      : nothing,
    tool("recent", "Recent games", () => showRecentGames(page), { caption: "Recent" }),
    tool("link", "Copy link", () => copyText("Link", page.timeline.link), { caption: "Link" }),
    hasSettings ? tool("settings", "Settings", openSettings) : nothing,
  ];
}

/**
 * Beside the modes.
 * @param {Frame} page
 */
export function toolbarView(page) {
  const { timeline } = page;
  return [
    tool("undo", "Undo", () => timeline.undo(), { enabled: timeline.canUndo }),
    tool("redo", "Redo", () => timeline.redo(), { enabled: timeline.canRedo }),
    tool("new", "New", () => page.reset()),
  ];
}

/**
 * At the end of the page.
 * @param {Frame} page
 */
export function smallPrintView(page) {
  const embed = html`<button class="link" @click=${() => showEmbedCode(page)}>Embed</button>`;
  return html`<span id="timing">${timingOf(page)}</span>${isEmbedded ? nothing : embed}`;
}

/**
 * A tool with nothing to do stays focusable, so that the keyboard does not lose its place.
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => void} action
 */
function tool(picture, label, action, { enabled = true, caption = label } = {}) {
  return html`<button class="tool" aria-label=${label} aria-disabled=${!enabled} @click=${action}>
    ${icon(picture)}<span>${caption}</span>
  </button>`;
}
