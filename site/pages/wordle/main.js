import { html } from "lit-html";
import { tilePage } from "../../kits/tiles/page.js";
import { answersSetting, WORD_GAME } from "../../kits/tiles/word-game.js";
import { startPage } from "../../shell/page.js";
import { toggle } from "../../shell/ui/controls.js";

startPage(
  tilePage({
    ...WORD_GAME,
    example: "guesses=crane:bybbg",
    readOptions: (fields) => ({ hard: fields.flag("hard"), ...WORD_GAME.readOptions(fields) }),
    request: (options) => ({ hard: options.hard || undefined, ...WORD_GAME.request(options) }),
    settings: ({ hard, answers }, change) => html`
      ${toggle("Hard mode", hard, (on) => change({ hard: on }))} ${answersSetting(answers, change)}
    `,
  }),
);
