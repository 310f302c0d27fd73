/** The position, as a link and as a request. Its text is the player's own: the solver reads it. */
import { MAX_PLAYERS, RANKS, SUIT_LETTERS } from "../../generated/poker/constants.js";

/** @import {AdviseRequest, Tasks} from "../../generated/poker/types.js" */

/**
 * @typedef {object} Position
 * @property {string[]} players You come first. An opponent with no text has a random hand.
 * @property {string} board
 * @property {string} dead
 * @property {string} pot
 * @property {string} bet
 */

/** @typedef {{editor: import("./editor.js").Editor, grid: import("./range-grid.js").RangeGrid}} View */
/** @typedef {import("../../shell/page.js").Game<Position, View, Tasks, AdviseRequest>} PokerGame */
/** @typedef {import("../../shell/page.js").Page<Position, View, Tasks, AdviseRequest>} PokerPage */

const RANDOM = "random";
const PICKED = new RegExp(`[${RANKS.join("")}][${SUIT_LETTERS}]`, "g");

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    const [you, ...opponents] = fields.text("players").split(";");
    if (opponents.length >= MAX_PLAYERS) throw fields.damaged("players");
    return {
      players: [you, ...(opponents.length ? opponents : [""])],
      board: fields.text("board"),
      dead: fields.text("dead"),
      pot: fields.text("pot"),
      bet: fields.text("bet"),
    };
  },
  write({ players, board, dead, pot, bet }) {
    const seats = players.map((text) => text.replaceAll(";", ","));
    const isAlone = seats.length === 2 && !seats[1];
    return { players: isAlone ? seats[0] : seats.join(";"), board, dead, pot, bet };
  },
};

/** @type {import("../../shell/state/format.js").Keeping<Position>} */
export const keeping = {
  summary({ players, board, dead, pot, bet }) {
    if (![...players, board, dead, pot, bet].some((text) => text.trim())) return "";
    const hands = players.map((text) => text.trim() || RANDOM).join(" v ");
    return board ? `${hands} on ${board}` : hands;
  },
};

/**
 * The cards in a text as the picker writes it; null for any other text, which the solver must read.
 * @param {string} text
 */
export function pickedCards(text) {
  return text.replace(PICKED, "") ? null : [...(text.match(PICKED) ?? [])];
}

/**
 * The first seat that waits for a card, or -1.
 * @param {Position} position
 */
export function unfinishedSeat({ players }) {
  return players[0].trim() ? players.findIndex((text) => pickedCards(text)?.length === 1) : 0;
}

/**
 * @param {Position} position
 * @returns {AdviseRequest | null}
 */
export function requestOf(position) {
  if (unfinishedSeat(position) >= 0) return null;
  const { players, board, dead, pot, bet } = position;
  const hasStakes = pot.trim() && bet.trim();
  return {
    players: players.map((text) => text.trim() || RANDOM),
    board,
    dead,
    pot: hasStakes ? pot : undefined,
    bet: hasStakes ? bet : undefined,
  };
}

/** @param {number} seat */
export function seatName(seat) {
  return seat ? `Player ${seat + 1}` : "You";
}
