/** The game on the page: its link, its request, and the changes that a player can make. */
import { SIDES, WIDTH } from "../../generated/connect4/constants.js";
import { matchKeeping } from "../../kits/board-game/keeping.js";
import { matchLink } from "../../kits/board-game/match.js";
import { count } from "../../shell/ui/format.js";
import { toast } from "../../shell/ui/notices.js";
import {
  behind,
  discsOn,
  EMPTY_BOARD,
  LINKED_BOARD,
  landing,
  marked,
  readBoard,
  rowsOf,
  writeBoard,
} from "./cells.js";

/** @import {AdviseRequest, GameRequest, PlayRequest, ReadRequest, Tasks} from "../../generated/connect4/types.js" */
/** @import {MatchChoices, MatchOptions} from "../../kits/board-game/match.js" */
/** @import {View} from "./view.js" */

/** @typedef {(typeof SIDES)[number]} Side */

/**
 * @typedef {object} GameRecord
 * @property {string} board The cells that the moves begin from, row by row from the top.
 * @property {Side | null} turn Who moves on that board. It is needed when the counts are equal.
 * @property {string} moves
 * @property {number} at How many of the moves are on the board.
 * @property {Side} first The colour that starts on an empty board.
 */

/** @typedef {NonNullable<PlayRequest["strength"]>} Strength */
/** @typedef {GameRecord & MatchOptions<Strength>} Position */
/** @typedef {AdviseRequest | ReadRequest | PlayRequest} Request */
/** @typedef {import("../../shell/page.js").Game<Position, View, Tasks, Request>} Game */
/** @typedef {import("../../shell/page.js").Page<Position, View, Tasks, Request>} Page */

/** @satisfies {Record<Side, string>} */
export const COLORS = { red: "Red", yellow: "Yellow" };
/** @type {MatchChoices<Strength>} */
export const CHOICES = {
  strengths: { easy: "Easy", medium: "Medium", hard: "Hard", perfect: "Perfect" },
  sides: COLORS,
};

const match = matchLink(CHOICES);

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    // What is wrong with a move is for the solver to say, so any digit passes here.
    const moves = fields.text("moves", /^\d{1,99}$/);
    const at = Number(fields.text("at", /^\d+$/) || moves.length);
    if (at > moves.length) throw fields.damaged("at");
    const board = readBoard(fields.text("board", LINKED_BOARD));
    const turn = fields.choice("turn", ["", ...SIDES]) || (moves ? SIDES[0] : null);
    return { board, turn, moves, at, first: fields.choice("first", SIDES), ...match.read(fields) };
  },
  write: (position) => ({
    board: writeBoard(position.board),
    turn: isLevel(position) ? position.turn : null,
    moves: position.moves,
    at: position.at < position.moves.length ? position.at : null,
    first: position.first === SIDES[0] ? null : position.first,
    ...match.write(position),
  }),
};

/** @type {import("../../shell/state/format.js").Keeping<Position>} */
export const keeping = {
  ...matchKeeping(CHOICES, {
    summary(/** @type {Position} */ { board, moves }) {
      const start = board !== EMPTY_BOARD && `A board of ${count(discsOn(board), "disc")}`;
      const rest = moves && `${count(moves.length, "move")}: ${moves}`;
      return [start, rest].filter(Boolean).join(", then ");
    },
    board: boardOf,
  }),
  // The game that is under review, and the one whose whole best line is shown, by `nameOf`.
  revealed: { reviewed: "", wholeLine: "none" },
};

/**
 * @param {Position} position
 * @returns {Partial<Position>}
 */
export function boardOf(position) {
  const { board, turn, at, first } = position;
  return { board, turn, moves: played(position), at, first, you: colorOf(position, at) };
}

/**
 * @param {Position} position
 * @param {string} moves
 */
export function nameOf({ board }, moves) {
  return writeBoard(board) + moves;
}

/**
 * The changes that make these cells the whole game.
 * @param {string} board
 */
export function setUp(board) {
  return { board, turn: null, moves: "", at: 0 };
}

/**
 * Whether a board was set up with as many discs of each colour.
 * @param {Position} position
 */
function isLevel({ board }) {
  return board !== EMPTY_BOARD && !behind(board);
}

/** @param {Position} position */
function isTurnUnsaid(position) {
  return isLevel(position) && !position.turn;
}

/**
 * Whether the solver has found that either side could be next, and the player has not said which.
 * @param {Page} page
 */
export function asksTurn({ answer }) {
  return Boolean(answer?.warnings?.some(({ field }) => field === "turn"));
}

/**
 * The position, with the side to move filled in where only one can be.
 * @param {Page} page
 * @returns {Position}
 */
export function settled({ position, answer }) {
  return isTurnUnsaid(position) && answer
    ? { ...position, ...withTurn(position, answer.turn) }
    : position;
}

/**
 * @param {Position} position
 * @param {Side} turn
 */
export function withTurn({ opponent, you }, turn) {
  return { turn, you: opponent ? turn : you };
}

/**
 * What the board shows now, and the cell of the last move.
 * @param {Position} position
 */
export function shown(position) {
  let [cells, last] = [position.board, -1];
  for (const [index, column] of [...played(position)].entries()) {
    last = landing(cells, Number(column));
    if (last >= 0) cells = marked(cells, last, colorOf(position, index) === "red" ? "R" : "Y");
  }
  return { cells, last };
}

/** @param {Position} position */
export function played({ moves, at }) {
  return moves.slice(0, at);
}

/**
 * @param {Position} position
 * @param {number} index A move's place in the game, from 0.
 */
export function colorOf({ board, turn, first }, index) {
  const opener = board === EMPTY_BOARD ? first : (behind(board) ?? turn ?? SIDES[0]);
  return (index % 2 === 0) === (opener === "red") ? "red" : "yellow";
}

/**
 * The keys that describe a game to the solver.
 * @param {Position} position
 * @returns {GameRequest}
 */
export function gameRequest(position, moves = played(position)) {
  if (position.board !== EMPTY_BOARD) {
    const turn = (isLevel(position) && position.turn) || undefined;
    // biome-ignore lint/suspicious/noThenProperty: it is the solver's key, and holds only text.
    return { board: rowsOf(position.board), turn, then: moves || undefined };
  }
  return {
    moves: moves || undefined,
    first: position.first === SIDES[0] ? undefined : position.first,
  };
}

/**
 * @param {Position} position
 * @param {View} view
 * @returns {Request}
 */
export function requestOf(position, { match: { seed } }) {
  const game = gameRequest(position);
  if (engineMoves(position)) return { ...game, task: "play", strength: position.opponent, seed };
  return position.hints ? game : { ...game, task: "read" };
}

/** @param {Position} position */
function isEnginesTurn(position) {
  return position.opponent !== null && colorOf(position, position.at) !== position.you;
}

/**
 * The engine waits while the player looks back through the game.
 * @param {Position} position
 */
export function engineMoves(position) {
  return isEnginesTurn(position) && position.at === position.moves.length;
}

/**
 * Moves that follow the game's own keep the rest of it; others replace it.
 * @param {Position} position
 * @param {string | number} columns
 */
export function after(position, columns) {
  const moves = played(position) + columns;
  const follows = !position.opponent && position.moves.startsWith(moves);
  return { ...position, moves: follows ? position.moves : moves, at: moves.length };
}

/**
 * @param {Page} page
 * @param {number} column
 */
export function drop(page, column) {
  const position = settled(page);
  const move = `Move ${position.at + 1}`;
  if (column < 1 || column > WIDTH) toast(`${move} can’t be ${column}: columns are 1 to ${WIDTH}.`);
  else if (page.job?.error) toast(`${move} has to wait: see the message above the board.`);
  else if (asksTurn(page) || isTurnUnsaid(position)) toast("Say who moves next, above the board.");
  else if (page.answer?.over) toast(`${move} can’t be played: the game is over.`);
  else if (isEnginesTurn(position)) toast(`${move} is the engine’s.`);
  else if (landing(shown(position).cells, column) < 0)
    toast(`${move} can’t go in column ${column}: it is full.`);
  else page.view.match.move(after(position, column));
}

/**
 * Show the game as it stood after this many moves.
 * @param {Page} page
 * @param {number} at
 */
export function stepTo(page, at) {
  page.update({ at: Math.max(0, Math.min(at, page.position.moves.length)) }, "step");
}
