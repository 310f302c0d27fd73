/** The game on the page: its link, its request, and the changes that a player can make. */
import { Match } from "../../kits/board-game/match.js";
import { keysOf } from "../../shell/ui/controls.js";
import { toast } from "../../shell/ui/notices.js";

/**
 * @typedef {object} GameRecord
 * @property {string} moves
 * @property {number} at How many of the moves are on the board.
 * @property {string} first The colour that started.
 */

/** @typedef {GameRecord & import("../../kits/board-game/match.js").MatchOptions} Position */
/** @typedef {import("../../shell/page.js").Page<Position>} Page */

export const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
export const ROWS = [1, 2, 3, 4, 5, 6];
/** @type {Record<string, string>} */
export const COLORS = { red: "Red", yellow: "Yellow" };

export const match = new Match(
  { easy: "Easy", medium: "Medium", hard: "Hard", perfect: "Perfect" },
  COLORS,
);

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    // What is wrong with a move is for the solver to say, so any digit passes here.
    const moves = fields.text("moves", /^\d{1,99}$/);
    const at = Number(fields.text("at", /^\d+$/) || moves.length);
    if (at > moves.length) throw fields.damaged("at");
    return { moves, at, first: fields.choice("first", keysOf(COLORS)), ...match.read(fields) };
  },
  write: (position) => ({
    moves: position.moves,
    at: position.at < position.moves.length ? position.at : null,
    first: position.first === "red" ? null : position.first,
    ...match.write(position),
  }),
};

/** @param {Position} position */
export function played({ moves, at }) {
  return moves.slice(0, at);
}

/**
 * @param {Position} position
 * @param {number} index A move's place in the game, from 0.
 */
export function colorOf({ first }, index) {
  return (index % 2 === 0) === (first === "red") ? "red" : "yellow";
}

/**
 * The keys that describe a game to the solver.
 * @param {Position} position
 */
export function gameRequest(position, moves = played(position)) {
  return {
    moves: moves || undefined,
    first: position.first === "red" ? undefined : position.first,
  };
}

/** @param {Position} position */
export function engineMoves(position) {
  const { opponent, you, moves, at } = position;
  return opponent !== null && at === moves.length && colorOf(position, at) !== you;
}

/**
 * Moves that follow the game's own keep the rest of it; others replace it.
 * @param {Position} position
 * @param {string | number} columns
 */
export function after(position, columns) {
  const moves = played(position) + columns;
  const follows = !position.opponent && position.moves.startsWith(moves);
  return { moves: follows ? position.moves : moves, at: moves.length };
}

/**
 * @param {Position} position
 * @param {number} column
 */
export function heightOf(position, column) {
  return played(position).split(String(column)).length - 1;
}

/**
 * @param {Page} page
 * @param {number} column
 */
export function drop(page, column) {
  const { position } = page;
  const move = `Move ${position.at + 1}`;
  if (!COLUMNS.includes(column)) toast(`${move} can’t be ${column}: columns are 1 to 7.`);
  else if (page.job?.error) toast(`${move} has to wait: see the message above the board.`);
  else if (page.answer?.over) toast(`${move} can’t be played: the game is over.`);
  else if (engineMoves(position)) toast(`${move} is the engine’s.`);
  else if (heightOf(position, column) >= ROWS.length)
    toast(`${move} can’t go in column ${column}: it is full.`);
  else match.move(page, after(position, column));
}

/**
 * Show the game as it stood after this many moves.
 * @param {Page} page
 * @param {number} at
 */
export function stepTo(page, at) {
  page.update({ at: Math.max(0, Math.min(at, page.position.moves.length)) }, "step");
}
