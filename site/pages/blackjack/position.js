/** The position, as a link and as requests. Cards are texts of ranks, such as "T6". */
import {
  DRILLS,
  MAX_SPLIT_HANDS,
  RANKS,
  USUAL_RULES,
} from "../../generated/blackjack/constants.js";
import { rankLabel } from "../../kits/cards/card.js";
import { keysOf } from "../../shell/ui/controls.js";
import { count } from "../../shell/ui/format.js";
import { linkedRules, readRules, requestRules } from "./rules.js";

/** @import {ChartRequest, CountRequest, DealRequest, Grade, GradeDealRequest, HandRequest, TableRequest, TableRules, Tasks} from "../../generated/blackjack/types.js" */
/** @import {View} from "./view.js" */

/**
 * @typedef {object} Position
 * @property {string} dealer
 * @property {string} hand
 * @property {string[]} played The split hands that are finished.
 * @property {string} waiting The first card of each split hand still to play.
 * @property {string} seen
 * @property {boolean} track Whether a round's cards stay out of the shoe.
 * @property {TableRules} rules
 * @property {number | null} practice The number of the trainer's deal.
 * @property {Drill} drill
 * @property {Play | ""} choice The play chosen in the trainer, or "".
 */

/** @typedef {(typeof DRILLS)[number]} Drill */
/** @typedef {Grade["choice"]} Play */
/** @typedef {ChartRequest | CountRequest | HandRequest | DealRequest | GradeDealRequest} Request */
/** @typedef {import("../../shell/page.js").Game<Position, View, Tasks, Request>} BlackjackGame */
/** @typedef {import("../../shell/page.js").Page<Position, View, Tasks, Request>} BlackjackPage */
/** @typedef {NonNullable<BlackjackPage["answer"]>} Answer */

/** @type {Record<Drill, string>} */
export const DRILL_NAMES = {
  all: "All hands",
  hard: "Hard totals",
  soft: "Soft totals",
  pairs: "Pairs",
};

/** @type {Record<Play, string>} */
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
const CARDS = cardsPattern(MOST_CARDS);
const OTHER_HANDS = MAX_SPLIT_HANDS - 1;

/** @param {number} most */
function cardsPattern(most) {
  return new RegExp(`^[${RANKS}]{1,${most}}$`);
}

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    const practice = fields.text("practice", /^\d{1,9}$/);
    const played = fields.list("played", OTHER_HANDS);
    const seen = fields.text("seen", CARDS);
    const waiting = fields.text("waiting", cardsPattern(OTHER_HANDS));
    if (played.length + waiting.length > OTHER_HANDS || !played.every((hand) => CARDS.test(hand))) {
      throw fields.damaged("played");
    }
    return {
      dealer: fields.text("dealer", cardsPattern(1)),
      hand: fields.text("hand", CARDS),
      played,
      waiting,
      seen,
      track: fields.flag("track") || seen !== "",
      rules: readRules(fields),
      practice: practice ? Number(practice) : null,
      drill: fields.choice("drill", DRILLS),
      choice: fields.choice("choice", ["", ...keysOf(PLAYS)]),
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
    drill: drill === DRILLS[0] ? null : drill,
    choice,
  }),
};

/** @type {import("../../shell/state/format.js").Keeping<Position, TableRules & {track: boolean}>} */
export const keeping = {
  summary({ dealer, hand, played, waiting, seen }) {
    const hands = [...played, hand, ...waiting].filter(Boolean).map(asText).join(", ");
    const round = (hands || dealer) && `${hands || "?"} v ${asText(dealer) || "?"}`;
    return [round, seen && `${count(seen.length, "card")} seen`].filter(Boolean).join("; ");
  },
  mode: ({ practice }) => (practice === null ? "table" : "trainer"),
  settings: {
    defaults: { ...USUAL_RULES, track: false },
    of: ({ rules, track, practice }) => (practice === null ? { ...rules, track } : rules),
    onto(position, { track, ...rules }) {
      const isSameTable = keysOf(rules).every((key) => rules[key] === position.rules[key]);
      // A play chosen in the trainer may not be legal under other rules.
      return { ...position, rules, track, choice: isSameTable ? position.choice : "" };
    },
  },
  // The trainer's deals that are in the record already, as in "7,12".
  revealed: { counted: "" },
  parts(position) {
    const table = {
      ...position,
      practice: null,
      drill: DRILLS[0],
      choice: /** @type {const} */ (""),
    };
    const trainer = { ...position, ...NO_ROUND, seen: "", track: false };
    if (position.practice !== null) return [trainer, table];
    return position.drill === DRILLS[0] ? [table] : [table, { ...trainer, practice: 1 }];
  },
};

/** @param {string} cards */
export function asText(cards) {
  return [...cards].map(rankLabel).join(" ");
}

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
 * @returns {TableRequest}
 */
export function gameRequest({ rules }) {
  return { rules: requestRules(rules) };
}

/**
 * The trainer's hand, without its answer.
 * @param {Position} position
 * @param {number} practice
 * @returns {DealRequest}
 */
export function dealRequest(position, practice) {
  return { ...gameRequest(position), practice, drill: position.drill };
}

/**
 * @param {Position} position
 * @returns {Request}
 */
export function requestOf(position) {
  const { dealer, hand, played, waiting, practice, choice } = position;
  if (practice !== null) {
    return choice
      ? { ...dealRequest(position, practice), choice }
      : dealRequest(position, practice);
  }
  const table = gameRequest(position);
  const seen = position.seen + played.join("") + waiting;
  if (isComplete(position))
    return { ...table, hand, dealer, seen, split_hands: splitHands(position) };
  // The empty page's request is answered in advance.
  return hand || dealer || seen || table.rules
    ? { ...table, task: "count", hand, dealer, seen }
    : {};
}
