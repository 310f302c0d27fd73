import { html, nothing } from "lit-html";
import { startPage } from "../../shell/page.js";
import { segments, select, toggle } from "../../shell/ui/controls.js";
import { adviceView, practiceView } from "./advice.js";
import { focusField } from "./entry.js";
import { formView } from "./form.js";
import { candidatesCard, cluesCard, suggestionsCard } from "./lists.js";
import { hasAdvice, link, newPractice, requestOf } from "./position.js";
import { View } from "./view.js";

/** @import {Answer, GlobleGame, GloblePage, Position} from "./position.js" */

/** @type {Record<Position["game"], string>} */
const GAMES = { globle: "Globle", worldle: "Worldle" };
/** @type {Record<Position["unit"], string>} */
const UNITS = { km: "Kilometres", miles: "Miles" };

/** @type {GlobleGame} */
const game = {
  link,
  example: "clues=Brazil:6,770",
  view: (page) => new View(page),
  request: requestOf,
  reset(position, { entry }) {
    entry.clear();
    return { ...position, clues: [], practice: position.practice === null ? null : newPractice() };
  },
  onChange({ answer, position, view }, before) {
    if (answer !== before?.answer) view.map.show(answer, position.game === "worldle");
  },
  modes: modesView,
  advice: (page) =>
    page.answered((answer) =>
      hasAdvice(answer)
        ? adviceView(page.view.entry, answer)
        : practiceView(answer, () => page.view.showHint()),
    ),
  board: ({ view }) => html`${formView(view.entry)}${view.map.view(view.isAdvised)}`,
  details: (page) =>
    html`${cluesCard(page.view.entry)}${page.answered((answer) => detailsView(page.view, answer))}`,
  settings: settingsView,
  onKey(_, key) {
    // The letter is left unused, so that it lands in the field.
    if (/^\p{L}$/u.test(key)) focusField("country");
    return false;
  },
};
startPage(game);

/** @param {GloblePage} page */
function modesView(page) {
  const mode = page.position.practice === null ? page.position.game : "practice";
  return segments("Mode", { ...GAMES, practice: "Practice" }, mode, (chosen) => {
    if (chosen === mode) return;
    page.view.entry.clear();
    if (chosen === "practice") page.update({ clues: [], practice: newPractice() });
    else page.update({ clues: [], practice: null, game: chosen });
  });
}

/**
 * @param {View} view
 * @param {Answer} answer
 */
function detailsView({ entry }, answer) {
  if (answer.solved) return nothing;
  if (!hasAdvice(answer)) {
    return html`<button class="link" @click=${() => entry.choose(answer.secret ?? "")}>Show the answer</button>`;
  }
  return [
    answer.clues.length ? candidatesCard(entry, answer) : nothing,
    suggestionsCard(entry, answer),
  ];
}

/** @param {GloblePage} page */
function settingsView(page) {
  const { game, labels, unit, practice } = page.position;
  /** @param {keyof typeof GAMES} chosen */
  const practise = (chosen) => page.update({ game: chosen, clues: [], practice: newPractice() });
  return html`<section class="card">
    <h2>Settings</h2>
    ${practice !== null ? select("Game", GAMES, game, practise) : nothing}
    ${select("Distances", UNITS, unit, (chosen) => page.update({ unit: chosen }))}
    ${game === "globle" ? toggle("Every guess shows its distance", labels, (on) => page.update({ labels: on })) : nothing}
  </section>`;
}
