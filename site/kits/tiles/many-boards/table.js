/** What every mode on several boards has: the request's keys, and all the boards at a glance. */
import { html, nothing } from "lit-html";
import { SPARE_GUESSES } from "../../../generated/tiles/constants.js";

/**
 * @typedef {object} Glance
 * @property {string} label A few characters.
 * @property {string} spoken
 * @property {string} [colors] Of its newest row.
 * @property {"solved" | "known" | "wanting" | "wrong" | ""} kind
 */

/**
 * @param {number} boards
 * @param {number} extra
 */
export const limitOf = (boards, extra) => boards + SPARE_GUESSES + extra;

/**
 * @param {import("../position.js").TilePosition} position
 * @param {import("../page.js").TileView} view
 * @returns {Pick<import("../../../generated/multi_wordle/types.js").AdviseRequest, "boards" | "sequence" | "limit">}
 */
export function tableRequest({ boards, sequence, extra }, { game, options }) {
  return {
    ...options,
    boards: boards === game.boardCounts[0] ? undefined : boards,
    sequence: sequence || undefined,
    limit: extra ? limitOf(boards, extra) : undefined,
  };
}

/**
 * @param {Glance[]} boards
 * @param {number} focus
 * @param {(board: number) => void} onChoose
 * @param {unknown} focused That board in full.
 */
export function tableView(boards, focus, onChoose, focused) {
  const cells = boards.map(
    ({ label, spoken, colors, kind }, board) =>
      html`<button class="glance ${kind}" aria-pressed=${board === focus} @click=${() => onChoose(board)}>
        <span class="visually-hidden">Board ${board + 1}: ${spoken}</span>
        <small aria-hidden="true">${board + 1}</small>
        <b aria-hidden="true">${label}</b>
        <span class="strip">${[...(colors ?? "")].map((color) => html`<i data-color=${color === "?" ? nothing : color}></i>`)}</span>
      </button>`,
  );
  return html`<div class="overview ${boards.length > 8 ? "dense" : ""}" role="group" aria-label="Boards">${cells}</div>
    <div class="focus" role="group" aria-label="Board ${focus + 1}">${focused}</div>`;
}
