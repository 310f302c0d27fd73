/** All the boards at a glance. */
import { html, nothing } from "lit-html";

/**
 * @typedef {object} Glance
 * @property {string} label A few characters.
 * @property {string} spoken
 * @property {string} [colors] Of its newest row.
 * @property {"solved" | "known" | "wanting" | "wrong" | ""} kind
 */

/**
 * @param {Glance[]} boards
 * @param {number} focus
 * @param {(board: number) => void} onChoose
 */
export function overview(boards, focus, onChoose) {
  const cells = boards.map(
    ({ label, spoken, colors, kind }, board) =>
      html`<button class="glance ${kind}" aria-pressed=${board === focus} @click=${() => onChoose(board)}>
        <span class="visually-hidden">Board ${board + 1}: ${spoken}</span>
        <small aria-hidden="true">${board + 1}</small>
        <b aria-hidden="true">${label}</b>
        <span class="strip">${[...(colors ?? "")].map((color) => html`<i data-color=${color === "?" ? nothing : color}></i>`)}</span>
      </button>`,
  );
  return html`<div class="overview ${boards.length > 8 ? "dense" : ""}" role="group" aria-label="Boards">${cells}</div>`;
}
