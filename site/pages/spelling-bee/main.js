import { html } from "lit-html";
import { startPage } from "../../shell/page.js";
import { adviceView, ranksCard, warningsView } from "./advice.js";
import { Bee } from "./bee.js";
import { boardView, takeKey } from "./board.js";
import { clueCard } from "./clue.js";
import { hintsCard } from "./hints.js";
import { officialCard } from "./official.js";
import { isUnderWay, link } from "./position.js";
import { settingsView } from "./settings.js";
import { wordsCard } from "./words.js";

/** @type {import("./bee.js").BeeGame} */
const game = {
  link,
  example: "letters=lacfiny&found=call,final,flail,lilac",
  view: (page) => new Bee(page),
  request(position, { typed, vocabulary }) {
    if (isUnderWay(position)) return null;
    const { letters, found, official } = position;
    return { letters, found, official, ...vocabulary.within(typed.join("")) };
  },
  subject: ({ letters }) => letters,
  // The first request unpacks the dictionary. Let that happen while the player is still typing.
  warmUp: (position) => (isUnderWay(position) ? { letters: "lacfiny" } : null),
  onChange({ position, view }, before) {
    if (position.letters !== before?.position.letters) view.startAfresh();
  },
  advice: ({ view }) => adviceView(view),
  board: ({ view }) => boardView(view),
  details({ view: bee }) {
    const { answer } = bee;
    const cards = [warningsView, hintsCard, clueCard, officialCard, ranksCard, wordsCard];
    return answer && html`${cards.map((card) => card(bee, answer))}`;
  },
  settings: ({ view }) => settingsView(view),
  onKey: ({ view }, key) => takeKey(view, key),
  onPaste: ({ view }, text) => view.enter(text, "any"),
};
startPage(game);
