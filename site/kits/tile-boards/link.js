/** The position of a page with several boards, and its link. */

import { keysOf } from "../../shell/ui/controls.js";
import { MAX_ROWS, standardColors } from "../tiles/rows.js";
import { readPractice, writePractice } from "../tiles/tries.js";

/**
 * @typedef {object} Turn
 * @property {string} word Short while it is being typed.
 * @property {(string | null)[]} colors One a board; null where they were not entered.
 */

/**
 * @typedef {object} BoardsPosition
 * @property {keyof typeof MODES} mode
 * @property {number} boards
 * @property {boolean} sequence
 * @property {number} extra Guesses allowed beyond the usual limit.
 * @property {import("../tiles/page.js").Options} options
 * @property {Turn[]} turns
 * @property {import("../tiles/tries.js").Practice} practice
 */

export const MODES = { solve: "Solve", practice: "Practice" };

/**
 * @param {import("../tiles/page.js").TileGame} game
 * @param {string[]} counts The numbers of boards; the first is the default.
 * @returns {import("../../shell/state/link.js").LinkFormat<BoardsPosition>}
 */
export function linkFormat(game, counts) {
  return {
    read(fields) {
      const options = game.readOptions(fields);
      const length = game.length(options);
      const boards = Number(fields.choice("boards", counts));
      const turns = fields.list("guesses", MAX_ROWS).map((item) => {
        const [word, listing = "", ...rest] = item.toLowerCase().split(":");
        const marks = standardColors(listing).split(";");
        const areColors = marks.every(
          (text) => !text || (text.length === length && /^[gyb]+$/.test(text)),
        );
        const fits = word.length <= length && marks.length <= boards && !rest.length;
        if (!areColors || !fits || !game.symbols.test(word)) throw fields.damaged("guesses");
        return { word, colors: Array.from({ length: boards }, (_, board) => marks[board] || null) };
      });
      return {
        mode: fields.choice("mode", keysOf(MODES)),
        boards,
        sequence: fields.flag("sequence"),
        extra: Number(fields.text("extra", /^[0-3]$/)),
        options,
        turns,
        practice: readPractice(fields, game.symbols, length),
      };
    },

    write: ({ mode, boards, sequence, extra, options, turns, practice }) => ({
      mode: mode !== "solve" && mode,
      boards: String(boards) !== counts[0] && boards,
      guesses: turns
        .map(({ word, colors }) => `${word}:${colors.join(";").replace(/;+$/, "")}`)
        .join(","),
      sequence,
      extra: extra || null,
      ...game.request(options),
      ...writePractice(practice),
    }),
  };
}
