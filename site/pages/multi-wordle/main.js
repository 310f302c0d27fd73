import { MANY_BOARDS } from "../../kits/tiles/many-boards/layout.js";
import { tilePage } from "../../kits/tiles/page.js";
import { answersSetting, WORD_GAME } from "../../kits/tiles/word-game.js";
import { startPage } from "../../shell/page.js";
import { select } from "../../shell/ui/controls.js";
import { RULES } from "./position.js";

/** @type {Record<typeof import("../../generated/multi_wordle/constants.js").BOARD_COUNTS[number], string>} */
const SIZES = {
  2: "2 · Dordle",
  4: "4 · Quordle",
  8: "8 · Octordle",
  16: "16 · Sedecordle",
  32: "32 · Duotrigordle",
};

/**
 * Change the number of boards, keeping the colours of those that remain.
 * @param {import("../../kits/tiles/page.js").TilePage} page
 * @param {number} boards
 */
function resize(page, boards) {
  const rows = page.position.rows.map((row) => ({ ...row, colors: row.colors.slice(0, boards) }));
  page.update({ boards, rows });
}

startPage(
  tilePage(RULES, {
    ...WORD_GAME,
    many: MANY_BOARDS,
    example: "guesses=trace:bybbg;ggbbb;bbyyb;bbbby",
    settings: ({ answers }, change, page) => [
      select("Boards", SIZES, String(page.position.boards), (size) => resize(page, Number(size))),
      answersSetting(answers, change),
    ],
  }),
);
