/** Puts a game's views, and the controls that every solver has, in their places on the page. */
import { render } from "lit-html";
import { statusView } from "./status.js";
import { toolbarView } from "./toolbar.js";

/**
 * @param {import("../page.js").Frame} page
 * @param {Record<"modes" | "advice" | "board" | "details" | "settings", unknown>} views
 */
export function drawFrame(page, views) {
  render(toolbarView(page), region("toolbar"));
  render(statusView(page), region("status"));
  for (const [id, view] of Object.entries(views)) render(view, region(id));
  region("example").hidden = !page.timeline.isEmpty;
}

/** @param {string} id */
export function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
