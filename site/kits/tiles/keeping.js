/** How a tile game is kept: a game for each size and mode, with one set of settings for all. */
import { STRATEGIES } from "../../generated/tiles/constants.js";

/** @import {Values} from "../../shell/state/records.js" */
/** @import {Practice, TilePosition, TileRules} from "./position.js" */

/** @type {Practice} */
const NO_PRACTICE = { puzzle: "", tries: [], draft: "", hints: 0, watch: false };

/**
 * @template {object} Options
 * @param {TileRules<Options>} rules
 * @returns {import("../../shell/state/format.js").Keeping<TilePosition<Options>>}
 */
export function tileKeeping({ defaults, boardCounts }) {
  const usual = /** @type {Values} */ (defaults);
  const optionKeys = Object.keys(usual).filter((key) => key !== "length");
  /** @param {object} source */
  const optionsIn = (source) =>
    Object.fromEntries(optionKeys.map((key) => [key, Reflect.get(source, key)]));
  return {
    isDaily: true,
    summary,
    variant: ({ boards, length }) =>
      [boardCounts.length > 1 && `boards=${boards}`, "length" in usual && `length=${length}`]
        .filter(Boolean)
        .join("&"),
    mode: ({ mode }) => mode,
    settings: {
      defaults: { ...optionsIn(usual), strategy: STRATEGIES[0], sequence: false, extra: 0 },
      of: ({ options, boards, strategy, sequence, extra }) => ({
        ...optionsIn(options),
        ...(boards > 1 ? { sequence, extra } : { strategy }),
      }),
      onto: (position, { strategy, sequence, extra, ...options }) => ({
        ...position,
        ...(position.boards > 1 ? { sequence, extra } : { strategy }),
        options: { ...position.options, ...options },
      }),
    },
    parts,
    lend: (from, to) =>
      from.mode === "solve" && to.mode === "review" && !isReviewOf(from, to)
        ? { ...from, mode: "review" }
        : null,
  };
}

/** @param {TilePosition} position */
function summary({ mode, rows, answer, practice: { tries, draft, hints, watch } }) {
  const words =
    mode === "practice" ? [...tries, draft].filter(Boolean) : rows.map(({ word }) => word || "…");
  const text = (words.join(", ") || answer).toUpperCase();
  return text || (hints || watch ? "No guesses yet" : "");
}

/**
 * @template {TilePosition} Position
 * @param {Position} position
 * @returns {Position[]}
 */
function parts(position) {
  const { mode, rows, answer, practice } = position;
  const games = {
    solve: { ...position, mode: "solve", answer: "", practice: NO_PRACTICE },
    review: { ...position, mode: "review", practice: NO_PRACTICE },
    practice: { ...position, mode: "practice", rows: [], answer: "" },
  };
  const others = [
    rows.length > 0 && games.solve,
    answer !== "" && games.review,
    practice.puzzle !== "" && games.practice,
  ].filter((game) => game && game !== games[mode]);
  return /** @type {Position[]} */ ([games[mode], ...others]);
}

/**
 * @param {TilePosition} game
 * @param {TilePosition} review
 */
function isReviewOf(game, review) {
  return JSON.stringify(game.rows) === JSON.stringify(review.rows);
}
