import { solverPage } from "../../shell/page.js";
import { region } from "../../shell/ui/region.js";
import { adviceView, ranksCard, warningsView } from "./advice.js";
import { Bee } from "./bee.js";
import { boardView, takeKey } from "./board.js";
import { clueCard } from "./clue.js";
import { foundCard } from "./found.js";
import { hintsCard } from "./hints.js";
import { officialCard } from "./official.js";
import { isUnderWay, keeping, link } from "./position.js";
import { settingsView } from "./settings.js";
import { wordsCard } from "./words.js";

/** @import {SolveRequest} from "../../generated/spelling_bee/types.js" */

/** @type {SolveRequest} The first request unpacks the dictionary, so one is made during typing. */
const WARM_UP = { letters: "lacfiny" };

/** @type {import("./bee.js").BeeGame} */
const game = {
  link,
  keeping,
  example: () => "letters=lacfiny&found=call,final,flail,lilac",
  view: (page) => new Bee(page),
  /** @returns {SolveRequest | null} */
  request(position, { typed, vocabulary }) {
    if (isUnderWay(position)) return null;
    const { letters, found, official } = position;
    return { letters, found, official, ...vocabulary.within(typed.join("")) };
  },
  subject: ({ letters }) => letters,
  warmUp: (position) => (isUnderWay(position) ? WARM_UP : null),
  onChange({ job, position, timeline, view }, before) {
    const isSame =
      position.letters === before?.position.letters && timeline.gameId === before.gameId;
    if (!isSame) view.startAfresh();
    if (job?.error) region("advice").scrollIntoView({ block: "nearest" });
  },
  advice: ({ view }) => adviceView(view),
  board: ({ view }) => boardView(view),
  details({ view: bee }) {
    const { answer } = bee;
    const cards = [hintsCard, clueCard, officialCard, ranksCard, wordsCard];
    return [
      answer && warningsView(bee, answer, "words"),
      foundCard(bee),
      answer && cards.map((card) => card(bee, answer)),
    ];
  },
  settings: ({ view }) => settingsView(view),
  onKey: ({ view }, key) => takeKey(view, key),
  onPicture({ view }, { request, doubts }) {
    view.setLetters(request.center + request.letters, `picture ${Date.now()}`);
    return doubts;
  },
  onPaste: ({ view }, text) => view.enter(text, "any"),
};
export default solverPage(game);
