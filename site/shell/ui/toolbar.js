/** The controls that every solver has. */
import { html, nothing } from "lit-html";
import { isEmbedded, release, siteUrl } from "../release.js";
import { copyText, openDialog, selectableText } from "./dialog.js";
import { icon } from "./icons.js";

/**
 * The address of this solver's own page, at a position.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  return `${siteUrl(`${release.page}/`)}#${fragment}`;
}

/** @param {import("../page.js").Frame} page */
export function toolbarView(page) {
  const { timeline } = page;
  return html`
    ${tool("undo", "Undo", () => timeline.undo(), timeline.canUndo)}
    ${tool("redo", "Redo", () => timeline.redo(), timeline.canRedo)}
    ${tool("new", "New", () => page.reset())}
    ${tool("link", "Copy link", () => copyText("Link", linkTo(timeline.text)))}
    ${isEmbedded ? nothing : tool("embed", "Embed", showEmbedCode)}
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

function showEmbedCode() {
  const { page, title } = release;
  const frame =
    `<iframe src="${siteUrl(`${page}/?embed`)}" title="${title} solver" ` +
    'width="100%" height="760" style="border:0" allow="clipboard-write"></iframe>';
  const element = `<script src="${siteUrl("embed.js")}" defer></script>\n<puzzle-solver game="${page}"></puzzle-solver>`;
  openDialog(
    "Embed this solver",
    () => html`<p>Paste either one into your page.</p>
      ${selectableText("A plain frame", frame)}
      ${selectableText("Or an element that grows to fit", element)}`,
  );
}
