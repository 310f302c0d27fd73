/** The shapes in which games are saved, and the names they are saved under. */
import { Saved, savedNames } from "./saved.js";

/** @typedef {Record<string, string | number | boolean>} Values */

/**
 * @typedef {object} SavedGame
 * @property {string} id It lasts for as long as the game stays on the board.
 * @property {string} text The position, as a link's fragment.
 * @property {string} summary Empty while there is nothing to lose.
 * @property {Values} revealed
 * @property {boolean} hasOwnSettings Whether those in its text hold, and not the player's.
 * @property {boolean} isOver
 * @property {string | null} day When play began. Null if that is not known, or is yet to come.
 * @property {string | null} lastDay When it was last saved.
 * @property {number} order The time when it was saved or left the board. It rises even if the
 *   clock does not.
 */

/** @typedef {string | SavedGame} Step Another position of the same game, or another game. */

/**
 * The current game of one mode of one variant, with what Undo and Redo would bring.
 * @typedef {{game: SavedGame, past: Step[], future: Step[]}} Session
 */

/**
 * What can be said of a session without the game's code.
 * @typedef {{folder: string, title: string, mode: string, isDaily: boolean}} Label
 */

export const VERSION = 2;
export const MOST_RECENT = 30;
const SESSION = /^(?<game>[^:]+):game:(?<slot>[^:]*:[^:]+)$/;
const DAY = /^\d{4}-\d\d-\d\d$/;

/**
 * @param {string} game
 * @param {string} slot
 * @returns {Saved<Session & {label: Label}>}
 */
export function savedSession(game, slot) {
  return new Saved(`${game}:game:${slot}`, { label: "game", version: VERSION, read: readSession });
}

/**
 * @param {string} game
 * @returns {Saved<SavedGame[]>}
 */
export function savedRecent(game) {
  return new Saved(`${game}:recent`, { label: "recent games", version: VERSION, read: readGames });
}

/**
 * @param {string} game
 * @returns {Saved<Values>}
 */
export function savedSettings(game) {
  return new Saved(`${game}:options`, { label: "settings", version: VERSION, read: readValues });
}

/** @param {string} name A saved value's. */
export function sessionPlace(name) {
  return /** @type {{game: string, slot: string} | undefined} */ (SESSION.exec(name)?.groups);
}

/** Every game and slot that has a saved session. */
export function sessionPlaces() {
  return savedNames().flatMap((name) => sessionPlace(name) ?? []);
}

/**
 * A list of recent games: the first of any that are alike, and no more than it keeps.
 * @param {SavedGame[]} games Newest first.
 */
export function asRecent(games) {
  return distinct(games).slice(0, MOST_RECENT);
}

/** @param {SavedGame[]} games */
export function distinct(games) {
  return games.filter((game, index) => game.summary && !games.slice(0, index).some(isAlike(game)));
}

/** @param {SavedGame} game */
export function isAlike({ text, day }) {
  return (/** @type {SavedGame} */ other) => other.text === text && other.day === day;
}

/**
 * @param {any} value
 * @returns {Session & {label: Label}}
 */
export function readSession({ game, past, future, label }) {
  /** @param {any} step */
  const readStep = (step) => (typeof step === "string" ? step : readGame(step));
  check(/^[a-z\d-]+$/.test(label.folder));
  check([label.title, label.mode].every((text) => typeof text === "string"));
  return { game: readGame(game), past: past.map(readStep), future: future.map(readStep), label };
}

/**
 * @param {any} value
 * @returns {SavedGame[]}
 */
export function readGames(value) {
  return value.map(readGame);
}

/**
 * @param {any} game
 * @returns {SavedGame}
 */
function readGame(game) {
  check([game.id, game.text, game.summary].every((text) => typeof text === "string"));
  check([game.day, game.lastDay].every((day) => day === null || DAY.test(day)));
  check(Number.isFinite(game.order));
  readValues(game.revealed);
  return game;
}

/**
 * @param {any} values
 * @returns {Values}
 */
function readValues(values) {
  check(values.constructor === Object);
  check(Object.values(values).every((value) => typeof value !== "object"));
  return values;
}

/** @param {boolean} isSound */
function check(isSound) {
  if (!isSound) throw new TypeError("damaged");
}
