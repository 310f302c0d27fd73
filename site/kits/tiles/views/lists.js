/** The cards under the advice: the best guesses, and the answers that are left. */
import { html, nothing } from "lit-html";
import { bar } from "../../../shell/ui/controls.js";
import { count, percent } from "../../../shell/ui/format.js";

/** @import {Candidate} from "../../../generated/tiles/types.js" */
/** @import {Editor} from "../editor.js" */

/**
 * @param {string} title
 * @param {unknown} list
 */
export const listCard = (title, list) =>
  html`<section class="card"><h2>${title}</h2>${list}</section>`;

/** @param {unknown} content */
export const item = (content) => html`<li>${content}</li>`;

/**
 * @template Suggestion
 * @param {Suggestion[]} suggestions
 * @param {object} table
 * @param {string} table.name Its class.
 * @param {(entry: Suggestion) => unknown} table.guess
 * @param {[heading: unknown, cell: (entry: Suggestion) => unknown][]} table.columns
 * @param {unknown} table.legend
 */
export function suggestionsCard(suggestions, { name, guess, columns, legend }) {
  const rows = suggestions.map(
    (entry) =>
      html`<tr><th scope="row">${guess(entry)}</th>${columns.map(([, cell]) => html`<td>${cell(entry)}</td>`)}</tr>`,
  );
  return html`<section class="card">
    <h2>Best guesses <small>Tap one to play it</small></h2>
    <div class="table-window"><table class=${name}>
      <thead><tr><th scope="col">Guess</th>${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
    <p class="note legend">${legend}</p>
  </section>`;
}

/** @param {{probability: number}} suggestion */
export const chanceOf = ({ probability }) => (probability ? percent(probability) : "–");

/**
 * @param {Editor} editor
 * @param {string} word
 */
export function wordButton(editor, word) {
  return html`<button class="word" aria-label="Play ${word.toUpperCase()}" @click=${() => editor.play(word)}>${word}</button>`;
}

/**
 * @param {Editor} editor
 * @param {string} title
 * @param {{remaining: number, candidates: Candidate[]}} board
 * @param {unknown} [footer]
 */
export function candidatesCard(editor, title, { remaining, candidates }, footer = nothing) {
  const highest = candidates[0]?.probability ?? 1;
  const items = candidates.map(({ answer, probability, mark }) => {
    const hidden = mark === "offensive";
    return html`<li>
      <button class="candidate ${mark ? "marked" : ""}" ?disabled=${hidden} @click=${() => editor.play(answer)}>
        <span class="word">${hidden ? answer[0].padEnd(answer.length, "•") : answer}</span>
        <small>${percent(probability)}${mark ? ` ${mark}` : ""}</small>
        ${bar(probability / highest)}
      </button>
    </li>`;
  });
  return html`<section class="card">
    <h2>${title} <small>${count(remaining, editor.game.noun)}</small></h2>
    <ul class="candidates" .style=${`--length: ${editor.length}`}>${items}</ul>
    ${footer}
  </section>`;
}
