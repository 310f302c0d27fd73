/** The controls that every solver has. */
import { html, nothing } from "lit-html";
import { isEmbedded } from "../release.js";
import { copyText } from "./dialog.js";
import { showEmbedCode } from "./embed.js";
import { icon } from "./icons.js";
import { showRecentGames } from "./recent.js";

/** @param {import("../page.js").Frame} page */
export function toolbarView(page) {
  const { timeline } = page;
  return html`
    ${tool("undo", "Undo", () => timeline.undo(), timeline.canUndo)}
    ${tool("redo", "Redo", () => timeline.redo(), timeline.canRedo)}
    ${tool("new", "New", () => page.reset())}
    ${tool("chart", "Recent games", () => showRecentGames(page))}
    ${tool("link", "Copy link", () => copyText("Link", timeline.link))}
    ${isEmbedded ? nothing : tool("embed", "Embed", () => showEmbedCode(page))}
  `;
}

/**
 * A tool with nothing to do stays focusable, so that the keyboard does not lose its place.
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => void} action
 */
function tool(name, label, action, enabled = true) {
  return html`<button class="tool" aria-disabled=${!enabled} @click=${action}>
    ${icon(name)}<span>${label}</span>
  </button>`;
}
