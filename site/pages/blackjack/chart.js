/** The basic-strategy chart, and the dealer's outcomes for each upcard. */
import { html, nothing } from "lit-html";
import { CHART_LETTERS, UPCARDS } from "../../generated/blackjack/constants.js";
import { rankLabel } from "../../kits/cards/card.js";
import { keysOf } from "../../shell/ui/controls.js";
import { outcomeName } from "./advice.js";
import { gameRequest, PLAYS } from "./position.js";

/** @import {Chart, ChartCell} from "../../generated/blackjack/types.js" */

const SECTIONS = { hard: "Hard", soft: "Soft", pairs: "Pairs" };
const PLAY_OF = Object.fromEntries(keysOf(PLAYS).map((play) => [CHART_LETTERS[play], play]));

/** @param {import("./position.js").BlackjackPage} page */
export function chartView(page) {
  const job = page.query("chart", gameRequest(page.position));
  const cell = page.answer?.cell ?? null;
  const waiting = html`<p class="note working">Working out the chart…
    <progress aria-label="Chart" value=${job.progress ?? nothing}></progress></p>`;
  return [
    job.answer || job.error ? nothing : waiting,
    page.answered((game) => [chartCard(game, cell), dealerCard(game)], job),
  ];
}

/**
 * @param {Chart} game
 * @param {ChartCell | null} cell
 */
function chartCard({ chart, rules_text, reason }, cell) {
  return html`<section class="card chart">
    <h2>Basic strategy <button class="link inline" @click=${() => print()}>Print</button></h2>
    <p class="note">${rules_text}.</p>
    <p class="edge">${reason}</p>
    <div class="sections">
      ${keysOf(SECTIONS).map((section) =>
        sectionView(SECTIONS[section], chart[section], cell?.section === section ? cell : null),
      )}
    </div>
    <ul class="legend">
      ${Object.entries(PLAY_OF).map(
        ([letter, play]) => html`<li><b data-play=${play}>${letter}</b> ${PLAYS[play]}</li>`,
      )}
    </ul>
    <p class="note">Columns are the dealer’s card. A small letter is the play where the first is not allowed.</p>
  </section>`;
}

/**
 * @param {string} title
 * @param {Record<string, string>} rows
 * @param {ChartCell | null} cell
 */
function sectionView(title, rows, cell) {
  /** @param {string} label */
  const heading = (label) =>
    title === "Pairs" ? `${rankLabel(label)},${rankLabel(label)}` : label;
  return html`<table aria-label=${title}>
    <thead><tr><th>${title}</th>${UPCARDS.map(
      (upcard) =>
        html`<th class=${cell?.column === upcard ? "here" : ""}>${rankLabel(upcard)}</th>`,
    )}</tr></thead>
    <tbody>${Object.entries(rows).map(([label, codes]) => {
      const column = cell?.row === label ? cell.column : null;
      return html`<tr><th scope="row" class=${column ? "here" : ""}>${heading(label)}</th>
        ${codes.split(" ").map((code, place) => cellView(code, UPCARDS[place] === column))}</tr>`;
    })}</tbody>
  </table>`;
}

/**
 * @param {string} code
 * @param {boolean} isCurrent
 */
function cellView(code, isCurrent) {
  const plays = [...code.toUpperCase()].map((letter) => PLAY_OF[letter]);
  return html`<td data-play=${plays[0]} title=${plays.join(", or else ")}
    aria-current=${isCurrent ? "true" : nothing}>${code}</td>`;
}

/** @param {Chart} game */
function dealerCard({ dealer_by_upcard, rules }) {
  const outcomes = Object.entries(dealer_by_upcard.A ?? {}).flatMap(([outcome, chance]) =>
    chance ? [outcome] : [],
  );
  return html`<details class="card upcards">
    <summary>The dealer’s outcomes by upcard</summary>
    <table>
      <thead><tr><th>Upcard</th>${outcomes.map((outcome) => html`<th>${outcomeName(outcome)}</th>`)}</tr></thead>
      <tbody>${UPCARDS.map(
        (upcard) => html`<tr><th scope="row">${rankLabel(upcard)}</th>
          ${outcomes.map((outcome) => html`<td>${(100 * (dealer_by_upcard[upcard]?.[outcome] ?? 0)).toFixed(1)}</td>`)}</tr>`,
      )}</tbody>
    </table>
    <p class="note">Percentages from a full shoe${rules.dealer_peeks ? ", given no blackjack" : ""}.</p>
  </details>`;
}
