/** The games that are not on the board. */
import { nothing } from "lit-html";

/** @param {import("../page.js").Frame} _page */
export function showRecentGames(_page) {}

/** @param {import("../page.js").Frame} _page */
export function lastGameView(_page) {
  return nothing;
}
