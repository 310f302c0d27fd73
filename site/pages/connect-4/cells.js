/** A board as one text of R, Y and ".", row by row from the top. */
import { HEIGHT, WIDTH } from "../../generated/connect4/constants.js";

export const EMPTY_BOARD = ".".repeat(WIDTH * HEIGHT);
/** A link leaves out the empty rows at the top. */
export const LINKED_BOARD = new RegExp(`^[RY-]{${WIDTH}}(/[RY-]{${WIDTH}}){0,${HEIGHT - 1}}$`);

/** @param {string} text As in a link. */
export function readBoard(text) {
  return text.replaceAll("/", "").replaceAll("-", ".").padStart(EMPTY_BOARD.length, ".");
}

/** @param {string} board */
export function writeBoard(board) {
  if (board === EMPTY_BOARD) return "";
  const top = Math.floor(board.search(/[RY]/) / WIDTH);
  return rowsOf(board).slice(top).join("/").replaceAll(".", "-");
}

/** @param {string} board */
export function rowsOf(board) {
  return Array.from({ length: HEIGHT }, (_, row) => board.slice(row * WIDTH, (row + 1) * WIDTH));
}

/**
 * @param {number} column From 1.
 * @param {number} row From 1 at the bottom.
 */
export function cellAt(column, row) {
  return (HEIGHT - row) * WIDTH + column - 1;
}

/**
 * The lowest empty cell of a column, or -1.
 * @param {string} board
 * @param {number} column
 */
export function landing(board, column) {
  return [...board].findLastIndex((held, cell) => held === "." && cell % WIDTH === column - 1);
}

/**
 * @param {string} board
 * @param {number} cell
 * @param {string} mark
 */
export function marked(board, cell, mark) {
  return board.slice(0, cell) + mark + board.slice(cell + 1);
}

/** @param {string} board */
export function discsOn(board) {
  return board.replaceAll(".", "").length;
}

/**
 * The side with fewer discs, which must be next.
 * @param {string} board
 */
export function behind(board) {
  const lead = board.split("R").length - board.split("Y").length;
  return lead ? (lead > 0 ? "yellow" : "red") : null;
}
