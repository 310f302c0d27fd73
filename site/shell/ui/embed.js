/** The snippets that put this solver in another site. */
import { html } from "lit-html";
import { release, siteUrl } from "../release.js";
import { openDialog, selectableText } from "./dialog.js";

/** @param {import("../page.js").Frame} _page */
export function showEmbedCode(_page) {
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
