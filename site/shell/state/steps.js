/** Undo and redo, as changes to a session. */

/** @import {SavedGame, Session, Step} from "./records.js" */

const MOST_STEPS = 500;
/** The steps are saved with each edit, and all the games share a few megabytes. */
const MOST_CHARACTERS = 40_000;

/**
 * @param {Step[]} past
 * @param {Step} step It is kept whatever its size.
 */
export function withStep(past, step) {
  let room = MOST_CHARACTERS;
  const tooOld = past.findLastIndex((earlier) => {
    room -= JSON.stringify(earlier).length;
    return room < 0;
  });
  return [...past.slice(tooOld + 1), step].slice(-MOST_STEPS);
}

/**
 * The session in which a game follows whatever its slot held.
 * @param {Session | null} before
 * @param {SavedGame} game
 * @returns {Session}
 */
export function succeeding(before, game) {
  return { game, past: before ? withStep(before.past, before.game) : [], future: [] };
}

/**
 * @param {Session} session
 * @param {"past" | "future"} from
 * @returns {Session | null} Null if there is no step that way.
 */
export function stepped(session, from) {
  const { game } = session;
  const step = session[from].at(-1);
  if (step === undefined) return null;
  const isSameGame = typeof step === "string";
  const to = from === "past" ? "future" : "past";
  return {
    ...session,
    game: isSameGame ? { ...game, text: step } : step,
    [from]: session[from].slice(0, -1),
    [to]: [...session[to], isSameGame ? game.text : game],
  };
}
