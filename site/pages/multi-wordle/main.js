import { html } from "lit-html";
import { boardsPage } from "../../kits/tile-boards/page.js";
import { answersSetting, WORD_GAME } from "../../kits/tiles/word-game.js";
import { startPage } from "../../shell/page.js";
import { select } from "../../shell/ui/controls.js";

/** @type {Record<string, string>} */
const SIZES = {
  2: "2 · Dordle",
  4: "4 · Quordle",
  8: "8 · Octordle",
  16: "16 · Sedecordle",
  32: "32 · Duotrigordle",
};

/**
 * Change the number of boards, keeping the colours of those that remain.
 * @param {import("../../kits/tile-boards/page.js").BoardsPage} page
 * @param {number} boards
 */
function resize(page, boards) {
  const turns = page.position.turns.map(({ word, colors }) => ({
    word,
    colors: colors.slice(0, boards),
  }));
  page.update({ boards, turns });
}

startPage(
  boardsPage(
    {
      ...WORD_GAME,
      example: "guesses=trace:bybbg;ggbbb;bbyyb;bbbby",
      settings: ({ answers }, change, page) => html`
        ${select("Boards", SIZES, String(page.position.boards), (size) => resize(page, Number(size)))}
        ${answersSetting(answers, change)}
      `,
    },
    ["4", "2", "8", "16", "32"],
  ),
);
