/** The position, as a link and as a request. Its text is the player's own: the solver reads it. */
import { GAMES, MAX_CLUES, TRENDS, UNITS } from "../../generated/globle/constants.js";

/** @import {Advice, AdviseRequest, CluesRequest, GivenClue, HintRequest, PracticeRequest, Tasks} from "../../generated/globle/types.js" */
/** @import {View} from "./view.js" */

/**
 * @typedef {object} Clue
 * @property {string} country
 * @property {string} reply A distance, "adjacent", "correct", "far" (no closer) or "".
 * @property {string} detail "warmer", "cooler", a direction or "".
 */

/**
 * @typedef {object} Position
 * @property {(typeof GAMES)[number]} game
 * @property {Clue[]} clues
 * @property {boolean} labels
 * @property {(typeof UNITS)[number]} unit
 * @property {number | null} practice The number of a practice game.
 */

/** @typedef {AdviseRequest | HintRequest | PracticeRequest} Request */
/** @typedef {import("../../shell/page.js").Game<Position, View, Tasks, Request>} GlobleGame */
/** @typedef {import("../../shell/page.js").Page<Position, View, Tasks, Request>} GloblePage */
/** @typedef {NonNullable<GloblePage["answer"]>} Answer */

/** Enough for all of China’s neighbours. */
const MOST_LISTED = 16;

/** @type {Record<string, Omit<GivenClue, "country">>} */
const WORDS = {
  adjacent: { adjacent: true },
  correct: { correct: true },
  far: { closer: false, adjacent: false },
};

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    const clues = fields.text("clues").split(";").filter(Boolean);
    const practice = fields.text("practice", /^\d{1,9}$/);
    if (clues.length > MAX_CLUES) throw fields.damaged("clues");
    return {
      game: fields.choice("game", GAMES),
      clues: clues.map((text) => {
        const [country, reply = "", detail = "", ...rest] = text.split(":");
        if (rest.length) throw fields.damaged("clues");
        return { country, reply, detail };
      }),
      labels: fields.flag("labels"),
      unit: fields.choice("unit", UNITS),
      practice: practice ? Number(practice) : null,
    };
  },
  write: ({ game, clues, labels, unit, practice }) => ({
    game: game === GAMES[0] ? null : game,
    practice,
    clues: clues.map(writeClue).join(";"),
    labels,
    unit: unit === UNITS[0] ? null : unit,
  }),
};

/** @type {import("../../shell/state/format.js").Keeping<Position, Pick<Position, "labels" | "unit">>} */
export const keeping = {
  isDaily: true,
  summary: ({ clues }) => clues.map(({ country }) => country || "…").join(", "),
  variant: ({ game }) => `game=${game}`,
  mode: ({ practice }) => (practice === null ? "solve" : "practice"),
  settings: {
    defaults: { labels: false, unit: UNITS[0] },
    of: ({ labels, unit }) => ({ labels, unit }),
    onto: (position, { labels, unit }) => ({ ...inUnit(position, unit), labels }),
  },
  // How many guesses had been made when the player asked for a hint.
  revealed: { hintedAt: -1 },
};

/**
 * The same distances under another unit: one that was typed without its unit is given it.
 * @param {Position} position
 * @param {Position["unit"]} unit
 * @returns {Position}
 */
export function inUnit(position, unit) {
  if (unit === position.unit) return position;
  const clues = position.clues.map((clue) => {
    const isBare = /\d[\s.]*$/.test(clue.reply);
    return {
      ...clue,
      reply: isBare ? clue.reply.replace(/[\s.]*$/, position.unit) : without(unit, clue),
    };
  });
  return { ...position, clues, unit };
}

/**
 * The clues with every distance read in the position's unit, for a player who had the wrong one set.
 * @param {Position} position
 */
export function reread({ clues, unit }) {
  const other = unit === "km" ? "miles" : "km";
  return clues.map((clue) => ({ ...clue, reply: without(other, clue) }));
}

/**
 * @param {Position["unit"]} unit
 * @param {Clue} clue
 */
function without(unit, { reply }) {
  const bare = reply.slice(0, -unit.length);
  return reply.endsWith(unit) && /\d$/.test(bare) ? bare : reply;
}

/** @param {Clue} clue */
function writeClue({ country, reply, detail }) {
  const parts = [country, reply, detail].map((part) => part.replace(/[:;]/g, " ").trim());
  return parts.join(":").replace(/:+$/, "");
}

/** @param {string} reply */
export function isDistance(reply) {
  return reply !== "" && !Object.hasOwn(WORDS, reply);
}

/**
 * @param {Clue} clue
 * @param {Position["unit"]} unit
 * @returns {GivenClue}
 */
function givenClue({ country, reply, detail }, unit) {
  const distance = isDistance(reply) ? reply : undefined;
  const trend = TRENDS.find((known) => known === detail);
  return {
    country,
    ...(distance ? undefined : WORDS[reply]),
    km: unit === "km" ? distance : undefined,
    miles: unit === "miles" ? distance : undefined,
    trend,
    direction: (!trend && detail) || undefined,
  };
}

/**
 * @param {Position} position
 * @returns {CluesRequest}
 */
export function cluesRequest({ game, clues, labels, unit }) {
  return {
    game: game === GAMES[0] ? undefined : game,
    clues: clues.length ? clues.map((clue) => givenClue(clue, unit)) : undefined,
    labels: labels || undefined,
    unit: unit === UNITS[0] ? undefined : unit,
    top: clues.length ? MOST_LISTED : undefined,
  };
}

/**
 * @param {Position} position
 * @param {View} view
 * @returns {Request}
 */
export function requestOf(position, { isAdvised }) {
  const { practice } = position;
  const request = cluesRequest(position);
  return practice === null ? request : { ...request, practice, hint: isAdvised || undefined };
}

/**
 * A practice game's answer holds advice only after a hint, or once it is won.
 * @param {Answer} answer
 * @returns {answer is Advice}
 */
export function hasAdvice(answer) {
  return answer.suggestions !== undefined;
}

export function newPractice() {
  return 1 + Math.floor(Math.random() * 999_999);
}
