/** The position, as a link and as requests. Cards are texts of ranks, such as "T6". */
import { linkedRules, readRules, requestRules } from "./rules.js";

/**
 * @typedef {object} Position
 * @property {string} dealer
 * @property {string} hand
 * @property {string[]} played The split hands that are finished.
 * @property {string} waiting The first card of each split hand still to play.
 * @property {string} seen
 * @property {boolean} track Whether a round's cards stay out of the shoe.
 * @property {import("./rules.js").Rules} rules
 * @property {number | null} practice The number of the trainer's deal.
 * @property {Drill} drill
 * @property {string} choice The play chosen in the trainer, or "".
 */

/** @typedef {keyof typeof DRILLS} Drill */
/** @typedef {import("../../shell/page.js").Page<Position>} BlackjackPage */

export const DRILLS = {
  all: "All hands",
  hard: "Hard totals",
  soft: "Soft totals",
  pairs: "Pairs",
};

/** @type {Record<string, string>} */
export const PLAYS = {
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
};

export const NO_ROUND = { dealer: "", hand: "", played: [], waiting: "" };

/** More than any shoe holds, so that it is the solver that says what is wrong. */
const MOST_CARDS = 500;
const CARDS = new RegExp(`^[2-9TJQKA]{1,${MOST_CARDS}}$`);

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    const practice = fields.text("practice", /^\d{1,9}$/);
    const played = fields.list("played", 3);
    const seen = fields.text("seen", CARDS);
    const waiting = fields.text("waiting", /^[2-9TJQKA]{1,3}$/);
    if (played.length + waiting.length > 3 || !played.every((hand) => CARDS.test(hand))) {
      throw fields.damaged("played");
    }
    return {
      dealer: fields.text("dealer", /^[2-9TJQKA]$/),
      hand: fields.text("hand", CARDS),
      played,
      waiting,
      seen,
      track: fields.flag("track") || seen !== "",
      rules: readRules(fields),
      practice: practice ? Number(practice) : null,
      drill: fields.choice("drill", /** @type {Drill[]} */ (Object.keys(DRILLS))),
      choice: fields.choice("choice", ["", ...Object.keys(PLAYS)]),
    };
  },
  write: ({ dealer, hand, played, waiting, seen, track, rules, practice, drill, choice }) => ({
    hand: hand.slice(0, MOST_CARDS),
    dealer,
    played: played.join(","),
    waiting,
    seen: seen.slice(0, MOST_CARDS),
    track: track && !seen,
    ...linkedRules(rules),
    practice,
    drill: drill === "all" ? null : drill,
    choice,
  }),
};

/** @param {Position} position */
export function isComplete({ hand, dealer }) {
  return hand.length >= 2 && dealer !== "";
}

/** @param {Position} position */
export function splitHands({ played, waiting }) {
  return played.length + 1 + waiting.length;
}

/**
 * The chart and the house edge, from a full shoe.
 * @param {Position} position
 */
export function gameRequest({ rules }) {
  return { rules: requestRules(rules) };
}

/**
 * The trainer's hand, without its answer.
 * @param {Position} position
 */
export function dealRequest(position) {
  return { ...gameRequest(position), practice: position.practice, drill: position.drill };
}

/** @param {Position} position */
export function requestOf(position) {
  const { dealer, hand, played, waiting, seen, practice, choice } = position;
  if (practice !== null) return { ...dealRequest(position), choice: choice || undefined };
  const cards = { hand, dealer, seen: seen + played.join("") + waiting };
  // The empty page's request is answered in advance.
  if (!Object.values(cards).some(Boolean) && !requestRules(position.rules)) return {};
  const task = isComplete(position) ? { split_hands: splitHands(position) } : { task: "count" };
  return { ...gameRequest(position), ...cards, ...task };
}
