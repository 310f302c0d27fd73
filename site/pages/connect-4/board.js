/** The board: seven column buttons, each with its outcome on top, and the steps through the game. */
import { html, nothing } from "lit-html";
import { HEIGHT, WIDTH } from "../../generated/connect4/constants.js";
import { outcomeView } from "../../kits/board-game/advice.js";
import { colorOf, drop, played, stepTo } from "./position.js";

/** @typedef {import("./position.js").Page} Page */

const COLUMNS = Array.from({ length: WIDTH }, (_, index) => index + 1);
const ROWS_FROM_THE_TOP = Array.from({ length: HEIGHT }, (_, index) => HEIGHT - index);
const STEP_ICONS = {
  start: "M7 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  end: "M17 6v12M7 6l6 6-6 6",
};

/** @param {Page} page */
export function boardView(page) {
  const turn = page.answer?.over ? "" : `${colorOf(page.position, page.position.at)}-to-move`;
  return html`<div class="columns ${turn}">${COLUMNS.map((column) => columnView(page, column))}</div>
    ${stepsView(page)}`;
}

/**
 * @param {Page} page
 * @param {number} column
 */
function columnView(page, column) {
  const { position, answer } = page;
  const stack = [...played(position)].flatMap((digit, index) =>
    Number(digit) === column ? [index] : [],
  );
  const verdict = answer?.columns?.find((entry) => entry.column === column);
  const isBest = Boolean(verdict && answer?.best?.includes(column));
  const isSuggested = isBest && answer?.move === column;
  /** @param {number[][]} [cells] */
  const rowsIn = (cells = []) => cells.filter((cell) => cell[0] === column).map((cell) => cell[1]);
  const winning = rowsIn(answer?.winning_cells);
  const threats = Object.entries((position.hints && answer?.threats) || {}).flatMap(
    ([color, cells]) => rowsIn(cells).map((row) => ({ color, row })),
  );

  /** @param {number} row */
  const slot = (row) => {
    const index = stack[row - 1];
    if (index === undefined) {
      const isNext = row === stack.length + 1;
      return html`<span class="slot ${isNext ? "next" : ""} ${isNext && isSuggested ? "suggested" : ""}">
        ${threats.filter((threat) => threat.row === row).map(({ color }) => html`<span class="threat ${color}"></span>`)}
      </span>`;
    }
    const marks = `${index === position.at - 1 ? "last" : ""} ${winning.includes(row) ? "winning" : ""}`;
    return html`<span class="slot"><span class="disc ${colorOf(position, index)} ${marks}" .style=${`--fall: ${HEIGHT - row}`}></span></span>`;
  };

  const description = [
    `Column ${column}`,
    verdict?.label,
    isBest && "best",
    stack.length
      ? `from the bottom ${stack.map((index) => colorOf(position, index)).join(" ")}`
      : "empty",
    ...threats.map(({ color, row }) => `${color} threat in row ${row}`),
    ...winning.map((row) => `winning disc in row ${row}`),
  ];
  return html`<button class="column" @click=${() => drop(page, column)}>
    <span class="visually-hidden">${description.filter(Boolean).join(", ")}</span>
    <span class="over-column" aria-hidden="true">${verdict ? outcomeView(verdict, isBest) : nothing}</span>
    <span class="slots" aria-hidden="true">${ROWS_FROM_THE_TOP.map(slot)}<span class="number">${column}</span></span>
  </button>`;
}

/** @param {Page} page */
function stepsView(page) {
  const { moves, at } = page.position;
  /**
   * @param {keyof typeof STEP_ICONS} name
   * @param {string} label
   * @param {number} to
   */
  const step = (name, label, to) => html`<button class="icon-button" aria-label=${label}
    aria-disabled=${to === at || to < 0 || to > moves.length} @click=${() => stepTo(page, to)}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STEP_ICONS[name]} /></svg>
  </button>`;
  return html`<div class="steps" role="group" aria-label="Step through the game">
    ${step("start", "To the start", 0)} ${step("back", "One move back", at - 1)}
    <span class="note">${moves ? `Move ${at} of ${moves.length}` : "Tap a column to drop a disc"}</span>
    ${step("forward", "One move on", at + 1)} ${step("end", "To the last move", moves.length)}
  </div>`;
}
