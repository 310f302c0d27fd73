/** The line under the board. */
import { html, nothing } from "lit-html";

/** @import {TilePage} from "../page.js" */

/**
 * A warning about the newest row takes the hint's place, since the full list is off the screen.
 * @param {TilePage} page
 * @param {string} draft The guess being typed.
 * @param {unknown} [hint]
 */
export function hintView(page, draft, hint = nothing) {
  const help = draft && page.view.game.draftHint?.(page, draft);
  const { request, answer } = page.latest ?? {};
  const guesses = (request && "guesses" in request && request.guesses) || [];
  const warning = answer?.warnings?.find(({ row }) => row === guesses.length - 1);
  if (warning && !help) return html`<p class="board-hint caution">${warning.message}</p>`;
  return html`<p class="note board-hint">${help || hint}</p>`;
}
