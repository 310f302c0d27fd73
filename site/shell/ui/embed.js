/** The snippets that put this solver in another site. */
import { html } from "lit-html";
import { siteUrl } from "../release.js";
import { openDialog, selectableText } from "./dialog.js";

/** @param {import("../page.js").Frame} page */
export function showEmbedCode(page) {
  const { frame, element } = snippets(page.timeline.blankLink);
  openDialog(
    "Embed this solver",
    () => html`<p>Paste either one into your page. It keeps your settings, and starts empty.</p>
      ${selectableText("A plain frame", frame)}
      ${selectableText("Or an element that grows to fit", element)}`,
  );
}

/** @param {{folder: string, title: string, fragment: string}} link */
export function snippets({ folder, title, fragment }) {
  const address = `${siteUrl(`${folder}/?embed`)}#${fragment}`;
  return {
    frame:
      `<iframe src=${quoted(address)} title=${quoted(`${title} solver`)} ` +
      'width="100%" height="760" style="border:0" allow="clipboard-write"></iframe>',
    element:
      `<script src=${quoted(siteUrl("embed.js"))} defer></script>\n` +
      `<puzzle-solver game=${quoted(folder)} position=${quoted(fragment)}></puzzle-solver>`,
  };
}

/** @param {string} value An attribute's. */
function quoted(value) {
  return `"${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}
