/** The position of a one-board page, and its link. */
import { keysOf } from "../../shell/ui/controls.js";
import { readRows, writeRows } from "./rows.js";
import { readPractice, writePractice } from "./tries.js";

export const MODES = { solve: "Solve", review: "Review", practice: "Practice" };

export const STRATEGIES = {
  best: "Fewest guesses",
  entropy: "Most information",
  minimax: "Safest worst case",
  staged: "Explore, then win",
  frequency: "Common symbols",
};

/**
 * @param {import("./page.js").TileGame} game
 * @returns {import("../../shell/state/link.js").LinkFormat<import("./page.js").TilePosition>}
 */
export function linkFormat(game) {
  return {
    read(fields) {
      const options = game.readOptions(fields);
      const length = game.length(options);
      return {
        mode: fields.choice("mode", keysOf(MODES)),
        options,
        strategy: fields.choice("strategy", keysOf(STRATEGIES)),
        rows: readRows(fields, game.symbols, length),
        answer: fields.text("answer", /^.{0,24}$/s),
        practice: readPractice(fields, game.symbols, length),
      };
    },

    write: ({ mode, options, strategy, rows, answer, practice }) => ({
      mode: mode !== "solve" && mode,
      guesses: writeRows(rows),
      answer,
      ...game.request(options),
      strategy: strategy !== "best" && strategy,
      ...writePractice(practice),
    }),
  };
}
