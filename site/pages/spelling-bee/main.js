import { html } from "lit-html";
import { startPage } from "../../shell/page.js";
import { adviceView, ranksCard, warningsView } from "./advice.js";
import { Bee } from "./bee.js";
import { boardView, takeKey } from "./board.js";
import { clueCard } from "./clue.js";
import { hintsCard } from "./hints.js";
import { officialCard } from "./official.js";
import { settingsView } from "./settings.js";
import { wordsCard } from "./words.js";

/** @type {import("./bee.js").BeePage} */
const page = startPage({
  link: {
    read: (fields) => ({
      letters: fields.text("letters"),
      found: [...new Set(fields.text("found", /^[a-z,]+$/).match(/[a-z]+/g))],
      official: fields.text("official").replaceAll("+", " "),
    }),
    write: ({ letters, found, official }) => ({
      letters,
      found: found.join(","),
      official: official.replaceAll(" ", "+"),
    }),
  },
  example: "letters=lacfiny&found=call,final,flail,lilac",
  request: () => bee.request(),
  advice: () => adviceView(bee),
  board: () => boardView(bee),
  details() {
    const { answer } = bee;
    const cards = [warningsView, hintsCard, clueCard, officialCard, ranksCard, wordsCard];
    return answer && html`${cards.map((card) => card(bee, answer))}`;
  },
  settings: () => settingsView(bee),
  onKey: (_, key) => takeKey(bee, key),
  onPaste: (_, text) => bee.enter(text, "any"),
});
const bee = new Bee(page);

// The first request unpacks the dictionary. Let that happen while the player is still typing.
if (!bee.request()) page.engine.solve({ letters: "lacfiny" }).catch(() => {});
