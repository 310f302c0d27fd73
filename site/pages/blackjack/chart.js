/** The basic-strategy chart, and the dealer's outcomes for each upcard. */
import { html, nothing } from "lit-html";
import { rankLabel } from "../../kits/cards/card.js";
import { outcomeName } from "./advice.js";
import { gameRequest, PLAYS } from "./position.js";

const UPCARDS = [..."23456789TA"];
const SECTIONS = { hard: "Hard", soft: "Soft", pairs: "Pairs" };
/** @type {Record<string, string>} */
const LETTERS = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender" };

/** @typedef {{section: string, row: string, column: string}} Cell */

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
 * @param {any} game
 * @param {Cell | null} cell
 */
function chartCard({ chart, rules_text, reason }, cell) {
  return html`<section class="card chart">
    <h2>Basic strategy <button class="link inline" @click=${() => print()}>Print</button></h2>
    <p class="note">${rules_text}.</p>
    <p class="edge">${reason}</p>
    <div class="sections">
      ${Object.entries(SECTIONS).map(([section, title]) =>
        sectionView(title, chart[section], cell?.section === section ? cell : null),
      )}
    </div>
    <ul class="legend">
      ${Object.entries(LETTERS).map(
        ([letter, play]) => html`<li><b data-play=${play}>${letter}</b> ${PLAYS[play]}</li>`,
      )}
    </ul>
    <p class="note">Columns are the dealer’s card. A small letter is the play where the first is not allowed.</p>
  </section>`;
}

/**
 * @param {string} title
 * @param {Record<string, string>} rows
 * @param {Cell | null} cell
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
  const plays = [...code.toUpperCase()].map((letter) => LETTERS[letter]);
  return html`<td data-play=${plays[0]} title=${plays.join(", or else ")}
    aria-current=${isCurrent ? "true" : nothing}>${code}</td>`;
}

/** @param {any} game */
function dealerCard({ dealer_by_upcard, rules }) {
  const outcomes = Object.keys(dealer_by_upcard.A).filter((outcome) => dealer_by_upcard.A[outcome]);
  return html`<details class="card upcards">
    <summary>The dealer’s outcomes by upcard</summary>
    <table>
      <thead><tr><th>Upcard</th>${outcomes.map((outcome) => html`<th>${outcomeName(outcome)}</th>`)}</tr></thead>
      <tbody>${UPCARDS.map(
        (upcard) => html`<tr><th scope="row">${rankLabel(upcard)}</th>
          ${outcomes.map((outcome) => html`<td>${(100 * dealer_by_upcard[upcard][outcome]).toFixed(1)}</td>`)}</tr>`,
      )}</tbody>
    </table>
    <p class="note">Percentages from a full shoe${rules.dealer_peeks ? ", given no blackjack" : ""}.</p>
  </details>`;
}
