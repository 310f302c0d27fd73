/** The board on the page: its link, its request, and the changes that a player can make. */
import { Match } from "../../kits/board-game/match.js";
import { keysOf } from "../../shell/ui/controls.js";

/**
 * @typedef {object} Marks
 * @property {string} board Nine of X, O and ".", row by row.
 * @property {string} first Who is next when both have as many marks.
 */

/** @typedef {Marks & import("../../kits/board-game/match.js").MatchOptions} Position */
/** @typedef {import("../../shell/page.js").Page<Position>} Page */

export const EMPTY_BOARD = ".........";
export const MARKS = { X: "X", O: "O" };

export const match = new Match({ easy: "Easy", medium: "Medium", perfect: "Perfect" }, MARKS);

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read: (fields) => ({
    // Links use a dash for an empty cell, because chat apps drop the dots from a link's end.
    board: fields.text("board", /^[XO.-]{9}$/).replaceAll("-", ".") || EMPTY_BOARD,
    first: fields.choice("first", keysOf(MARKS)),
    ...match.read(fields),
  }),
  write: (position) => ({
    board: position.board === EMPTY_BOARD ? null : position.board.replaceAll(".", "-"),
    first: position.first === "X" ? null : position.first,
    ...match.write(position),
  }),
};

/**
 * The side with more marks, which must have started.
 * @param {string} board
 */
function leader(board) {
  const lead = board.split("X").length - board.split("O").length;
  return lead ? (lead > 0 ? "X" : "O") : null;
}

/** @param {Position} position */
export function turnOf({ board, first }) {
  const ahead = leader(board);
  return ahead ? (ahead === "X" ? "O" : "X") : first;
}

/** @param {Position} position */
export function boardRequest({ board, first }) {
  return {
    board: board === EMPTY_BOARD ? undefined : board,
    turn: first === "O" && !leader(board) ? first : undefined,
  };
}

/**
 * @param {string} board
 * @param {number} cell From 1.
 * @param {string} mark
 */
export function marked(board, cell, mark) {
  return board.slice(0, cell - 1) + mark + board.slice(cell);
}

/**
 * The changes when the players take turns in these cells.
 * @param {Position} position
 * @param {number[]} cells
 */
export function after(position, cells) {
  let { board } = position;
  const first = leader(board) ?? position.first;
  for (const cell of cells) board = marked(board, cell, turnOf({ ...position, board, first }));
  return { board, first };
}
