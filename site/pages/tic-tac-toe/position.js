/** The board on the page: its link, its request, and the changes that a player can make. */
import { EMPTY_BOARD } from "../../generated/tic_tac_toe/constants.js";
import { matchKeeping } from "../../kits/board-game/keeping.js";
import { matchLink } from "../../kits/board-game/match.js";
import { keysOf } from "../../shell/ui/controls.js";

/** @import {AdviseRequest, BoardRequest, PlayRequest, ReadRequest, Tasks} from "../../generated/tic_tac_toe/types.js" */
/** @import {MatchChoices, MatchOptions} from "../../kits/board-game/match.js" */
/** @import {View} from "./view.js" */

/**
 * @typedef {object} Marks
 * @property {string} board Nine of X, O and ".", row by row.
 * @property {string} first Who is next when both have as many marks.
 */

/** @typedef {NonNullable<PlayRequest["strength"]>} Strength */
/** @typedef {Marks & MatchOptions<Strength>} Position */
/** @typedef {AdviseRequest | ReadRequest | PlayRequest} Request */
/** @typedef {import("../../shell/page.js").Game<Position, View, Tasks, Request>} Game */
/** @typedef {import("../../shell/page.js").Page<Position, View, Tasks, Request>} Page */

export const MARKS = { X: "X", O: "O" };
/** @type {MatchChoices<Strength>} */
export const CHOICES = {
  strengths: { easy: "Easy", medium: "Medium", perfect: "Perfect" },
  sides: MARKS,
};

const match = matchLink(CHOICES);

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read: (fields) => ({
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

export const keeping = matchKeeping(CHOICES, { summary: typedBoard, board: boardOf });

/**
 * The board as a player would type it, or "" if it is empty.
 * @param {Position} position
 */
export function typedBoard({ board }) {
  return board === EMPTY_BOARD ? "" : board.replace(/(...)(...)/, "$1/$2/");
}

/**
 * @param {Position} position
 * @returns {Partial<Position>}
 */
export function boardOf(position) {
  return { board: position.board, first: position.first, you: turnOf(position) };
}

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

/**
 * @param {Position} position
 * @param {View} view
 * @returns {Request}
 */
export function requestOf({ board, first, opponent, hints }, { engineMoves, match: { seed } }) {
  /** @type {BoardRequest} */
  const marks = {
    board: board === EMPTY_BOARD ? undefined : board,
    turn: first === "O" && !leader(board) ? first : undefined,
  };
  if (engineMoves) return { ...marks, task: "play", strength: opponent, seed };
  return hints ? marks : { ...marks, task: "read" };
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
