import { html, nothing } from "lit-html";
import { Entry } from "../../kits/board-game/entry.js";
import { startPage } from "../../shell/page.js";
import { segments } from "../../shell/ui/controls.js";
import { adviceView, oddsCard, promptView, valuesCard } from "./advice.js";
import { boardView } from "./board.js";
import { chartView } from "./chart.js";
import { gameRequest, isComplete, link, NO_ROUND, requestOf } from "./position.js";
import { Round } from "./round.js";
import { rulesCard, showRules } from "./rules.js";
import { asText, trackerCard } from "./tracker.js";
import { Trainer } from "./trainer.js";

const MODES = { play: "At the table", train: "Trainer" };

const entry = new Entry({
  label: "Or type the hand",
  key: "text",
  placeholder: "Yours v dealer’s: A 7 v 9",
  inputMode: "text",
  changes: ({ hand, dealer }) => ({
    hand: hand.join(""),
    dealer: dealer ?? page.position.dealer,
    practice: null,
    choice: "",
  }),
});

/** @type {import("./position.js").BlackjackPage} */
const page = startPage({
  link,
  example: "hand=T2&dealer=4",
  request: requestOf,
  reset: (position) => ({
    ...position,
    ...(isTraining() ? trainer.deal() : { ...NO_ROUND, seen: "" }),
  }),
  modes: () => segments("Mode", MODES, isTraining() ? "train" : "play", setMode),
  advice() {
    if (isTraining()) return page.answered((answer) => trainer.adviceView(answer));
    if (page.job?.error) return nothing;
    return isComplete(page.position) ? page.answered(adviceView) : promptView(page.position);
  },
  board: () => [isTraining() ? trainer.boardView() : boardView(round), rulesLine()],
  details: detailsView,
  settings: () =>
    html`<div class="stack">${isTraining() ? nothing : entryCard()}${rulesCard(page)}</div>`,
  onKey: (_, key) => (isTraining() ? trainer : round).press(key),
  onPaste: (_, text) => entry.paste(page, text),
});
const round = new Round(page);
const trainer = new Trainer(page);

function isTraining() {
  return page.position.practice !== null;
}

/** @param {keyof typeof MODES} mode */
function setMode(mode) {
  if (mode === "play") page.update({ practice: null, choice: "" });
  else if (!isTraining()) page.update(trainer.deal());
}

function rulesLine() {
  return html`<div class="rules-line">
    ${page.answered(({ rules_text }) => html`<p class="note">${rules_text}</p>`)}
    <button class="link" @click=${showRules}>Rules</button>
  </div>`;
}

function entryCard() {
  const { hand, dealer } = page.position;
  const text = `${asText(hand)}${dealer && ` v ${asText(dealer)}`}`.trim();
  return html`<section class="card">${entry.view(page, text)}</section>`;
}

/** The first hand against an upcard takes longest, so do one while the player enters theirs. */
function warmUp() {
  const { position } = page;
  if (isTraining() || !position.dealer || isComplete(position)) return;
  page.query("warm-up", { ...gameRequest(position), hand: "T6", dealer: position.dealer });
}

function detailsView() {
  warmUp();
  const isHidden = isTraining() && !page.position.choice;
  return [
    page.answered((answer) => (answer.best ? [valuesCard(answer), oddsCard(answer)] : nothing)),
    isTraining() ? trainer.scoreCard() : trackerCard(round),
    isHidden ? nothing : chartView(page),
  ];
}
