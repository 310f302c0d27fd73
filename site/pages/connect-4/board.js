/** The board: seven column buttons, each with its outcome on top, and the steps through the game. */
import { html, nothing } from "lit-html";
import { HEIGHT, WIDTH } from "../../generated/connect4/constants.js";
import { outcomeView } from "../../kits/board-game/advice.js";
import { segments } from "../../shell/ui/controls.js";
import { cellAt, landing } from "./cells.js";
import { asksTurn, colorOf, drop, settled, shown, stepTo } from "./position.js";
import { PENS, paint } from "./set-up.js";

/** @typedef {import("./position.js").Page} Page */

const COLUMNS = Array.from({ length: WIDTH }, (_, index) => index + 1);
const ROWS_FROM_THE_TOP = Array.from({ length: HEIGHT }, (_, index) => HEIGHT - index);
/** @type {Record<string, string>} */
const DISCS = { R: "red", Y: "yellow" };
const STEP_ICONS = {
  start: "M7 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  end: "M17 6v12M7 6l6 6-6 6",
};

/** @param {Page} page */
export function boardView(page) {
  const { position, answer, view } = page;
  const isInPlay = view.pen === "turns" && !answer?.over && !asksTurn(page);
  const turn = isInPlay ? `${colorOf(settled(page), position.at)}-to-move` : "";
  const discs = shown(position);
  return html`<div class="columns ${turn}">${COLUMNS.map((column) => columnView(page, column, discs))}</div>
    ${stepsView(page)}
    ${position.opponent ? nothing : segments("What a tap does", PENS, view.pen, (pen) => view.pickUp(pen))}`;
}

/**
 * With a pen in hand, each cell is a button. Otherwise the whole column is one.
 * @param {Page} page
 * @param {number} column
 * @param {ReturnType<typeof shown>} discs
 */
function columnView(page, column, { cells, last }) {
  const { position } = page;
  const answer = asksTurn(page) ? null : page.answer;
  const hasPen = page.view.pen !== "turns";
  const stack = ROWS_FROM_THE_TOP.flatMap(
    (row) => DISCS[cells[cellAt(column, row)]] ?? [],
  ).reverse();
  const doubted = page.doubts.flatMap(({ row, tile }) =>
    row !== null && tile === column - 1 ? HEIGHT - row : [],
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
    const cell = cellAt(column, row);
    const color = DISCS[cells[cell]];
    const isNext = cell === landing(cells, column);
    const marks = `${cell === last ? "last" : ""} ${winning.includes(row) ? "winning" : ""}`;
    const content = color
      ? html`<span class="disc ${color} ${marks}" .style=${`--fall: ${HEIGHT - row}`}></span>`
      : threats
          .filter((threat) => threat.row === row)
          .map((threat) => html`<span class="threat ${threat.color}"></span>`);
    const hole = html`<span class="slot ${isNext ? "next" : ""} ${isNext && isSuggested ? "suggested" : ""} ${doubted.includes(row) ? "doubted" : ""}">${content}</span>`;
    if (!hasPen) return hole;
    const label = `Column ${column}, row ${row}, ${color ?? "empty"}${doubted.includes(row) ? ", check this" : ""}`;
    return html`<button class="cell" aria-label=${label} @click=${() => paint(page, cell)}>${hole}</button>`;
  };
  const face = html`<span class="over-column" aria-hidden="true">${verdict ? outcomeView(verdict, isBest) : nothing}</span>
    <span class="slots" aria-hidden=${!hasPen}>${ROWS_FROM_THE_TOP.map(slot)}<span class="number" aria-hidden="true">${column}</span></span>`;
  if (hasPen) return html`<div class="column">${face}</div>`;

  const description = [
    `Column ${column}`,
    verdict?.label,
    isBest && "best",
    stack.length ? `from the bottom ${stack.join(" ")}` : "empty",
    ...doubted.map((row) => `check row ${row}`),
    ...threats.map(({ color, row }) => `${color} threat in row ${row}`),
    ...winning.map((row) => `winning disc in row ${row}`),
  ];
  return html`<button class="column" @click=${() => drop(page, column)}>
    <span class="visually-hidden">${description.filter(Boolean).join(", ")}</span>
    ${face}
  </button>`;
}

/** @param {Page} page */
function stepsView(page) {
  const { moves, at } = page.position;
  const prompt =
    page.view.pen === "turns" ? "Tap a column to drop a disc" : "Tap the cells to change";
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
    <span class="note">${moves ? `Move ${at} of ${moves.length}` : prompt}</span>
    ${step("forward", "One move on", at + 1)} ${step("end", "To the last move", moves.length)}
  </div>`;
}
