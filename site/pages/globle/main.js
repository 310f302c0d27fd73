import { html, nothing } from "lit-html";
import { startPage } from "../../shell/page.js";
import { segments, select, toggle } from "../../shell/ui/controls.js";
import { adviceView, practiceView } from "./advice.js";
import { Entry, focusField } from "./entry.js";
import { formView } from "./form.js";
import { candidatesCard, cluesCard, suggestionsCard } from "./lists.js";
import { MapView } from "./map.js";
import { link, newPractice, requestOf } from "./position.js";

const GAMES = { globle: "Globle", worldle: "Worldle" };
const UNITS = { km: "Kilometres", miles: "Miles" };

/** The practice position for which the player has asked for a hint. */
let hinted = "";

/** @type {import("./position.js").GloblePage} */
const page = startPage({
  link,
  example: "clues=Brazil:6,770",
  request: (position) => ({
    ...requestOf(position),
    hint: (isPractice() && isAdvised()) || undefined,
  }),
  reset(position) {
    entry.clear();
    return { ...position, clues: [], practice: isPractice() ? newPractice() : null };
  },
  modes: modesView,
  advice: () =>
    page.answered((answer) =>
      isAdvised() || answer.solved ? adviceView(entry, answer) : practiceView(answer, showHint),
    ),
  board: () => html`${formView(entry)}${map.view(page, isAdvised())}`,
  details: () => html`${cluesCard(entry)}${page.answered(detailsView)}`,
  settings: settingsView,
  onKey(_, key) {
    // The letter is left unused, so that it lands in the field.
    if (/^\p{L}$/u.test(key)) focusField("country");
    return false;
  },
});
const entry = new Entry(page);
const map = new MapView((country) => entry.set({ country, completing: false }));

function isPractice() {
  return page.position.practice !== null;
}

function isAdvised() {
  return !isPractice() || hinted === page.timeline.text;
}

function showHint() {
  hinted = page.timeline.text;
  page.render();
}

function modesView() {
  const mode = isPractice() ? "practice" : page.position.game;
  return segments("Mode", { ...GAMES, practice: "Practice" }, mode, (chosen) => {
    if (chosen === mode) return;
    entry.clear();
    if (chosen === "practice") page.update({ clues: [], practice: newPractice() });
    else page.update({ clues: [], practice: null, game: chosen });
  });
}

/** @param {any} answer */
function detailsView(answer) {
  if (answer.solved) return nothing;
  if (!isAdvised()) {
    return html`<button class="link" @click=${() => entry.choose(answer.secret)}>Show the answer</button>`;
  }
  return [
    answer.clues.length ? candidatesCard(entry, answer) : nothing,
    suggestionsCard(entry, answer),
  ];
}

function settingsView() {
  const { game, labels, unit } = page.position;
  /** @param {keyof typeof GAMES} chosen */
  const practise = (chosen) => page.update({ game: chosen, clues: [], practice: newPractice() });
  return html`<section class="card">
    <h2>Settings</h2>
    ${isPractice() ? select("Game", GAMES, game, practise) : nothing}
    ${select("Distances", UNITS, unit, (chosen) => page.update({ unit: chosen }))}
    ${game === "globle" ? toggle("Every guess shows its distance", labels, (on) => page.update({ labels: on })) : nothing}
  </section>`;
}
