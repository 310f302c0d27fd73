import { html } from "lit-html";
import { QWERTY } from "../../shell/tiles/keyboard.js";
import { startTilePage } from "../../shell/tiles/page.js";
import { keysOf, select, toggle } from "../../shell/ui/controls.js";

const ANSWER_LISTS = {
  nyt: "Today’s game",
  classic: "Original 2,315",
  any: "Any word, evenly",
};

startTilePage({
  noun: "word",
  example: "guesses=crane:bybbg",
  symbols: /^[a-z]*$/,
  symbolOf: (key) => (/^[a-z]$/i.test(key) ? key.toLowerCase() : null),
  length: () => 5,
  keyboard: () => QWERTY,
  readOptions: (fields) => ({
    hard: fields.flag("hard"),
    answers: fields.choice("answers", keysOf(ANSWER_LISTS)),
  }),
  request: ({ hard, answers }) => ({
    hard: hard || undefined,
    answers: answers === "nyt" ? undefined : answers,
  }),
  settings: ({ hard, answers }, change) => html`
    ${toggle("Hard mode", hard, (on) => change({ hard: on }))}
    ${select("Answers", ANSWER_LISTS, answers, (list) => change({ answers: list }))}
  `,
});
