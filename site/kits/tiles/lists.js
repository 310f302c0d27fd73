/** The tables under the advice: the best guesses, and the answers that are left. */
import { html, nothing } from "lit-html";
import { bar } from "../../shell/ui/controls.js";
import { number, percent } from "../../shell/ui/format.js";
import { icon } from "../../shell/ui/icons.js";

/**
 * @typedef {object} Suggestion
 * @property {string} guess
 * @property {number} bits
 * @property {number} expected_remaining
 * @property {number} worst_case
 * @property {number} probability
 * @property {number} [expected_guesses]
 * @property {string[]} [anagrams]
 */

/** @typedef {{answer: string, probability: number, mark?: string}} Candidate */

const MOST_ANAGRAMS = 6;

/**
 * @param {Suggestion[]} suggestions
 * @param {(word: string) => void} onPlay
 * @param {(word: string) => void} onInspect
 */
export function suggestionsTable(suggestions, onPlay, onInspect) {
  const hasTurns = suggestions.some((entry) => entry.expected_guesses);
  return html`<table class="suggestions">
    <thead>
      <tr>
        <th scope="col">Guess</th>
        ${hasTurns ? html`<th scope="col">Turns</th>` : nothing}
        <th scope="col">Bits</th>
        <th scope="col">Left</th>
        <th scope="col">Worst</th>
        <th scope="col">Wins</th>
        <th scope="col"><span class="visually-hidden">Why</span></th>
      </tr>
    </thead>
    <tbody>
      ${suggestions.map(
        (entry) => html`<tr>
          <th scope="row">
            ${[entry.guess, ...(entry.anagrams ?? []).slice(0, MOST_ANAGRAMS)].map((word) => wordButton(word, onPlay))}
          </th>
          ${hasTurns ? html`<td>${entry.expected_guesses?.toFixed(3)}</td>` : nothing}
          <td>${entry.bits.toFixed(2)}</td>
          <td>${number(entry.expected_remaining, entry.expected_remaining < 99.95 ? 1 : 0)}</td>
          <td>${number(entry.worst_case)}</td>
          <td>${entry.probability ? percent(entry.probability) : "–"}</td>
          <td><button class="icon-button" aria-label="Why ${entry.guess.toUpperCase()}?" title="Why?" @click=${() => onInspect(entry.guess)}>${icon("chart")}</button></td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/**
 * @param {string} word
 * @param {(word: string) => void} onPlay
 */
export function wordButton(word, onPlay) {
  return html`<button class="word" aria-label="Play ${word.toUpperCase()}" @click=${() => onPlay(word)}>${word}</button>`;
}

/**
 * @param {Candidate[]} candidates
 * @param {(word: string) => void} onChoose
 */
export function candidateGrid(candidates, onChoose) {
  const highest = candidates[0]?.probability ?? 1;
  const items = candidates.map(({ answer, probability, mark }) => {
    const hidden = mark === "offensive";
    return html`<li>
      <button class="candidate ${mark ? "marked" : ""}" ?disabled=${hidden} @click=${() => onChoose(answer)}>
        <span class="word">${hidden ? answer[0].padEnd(answer.length, "•") : answer}</span>
        <small>${percent(probability)}${mark ? ` ${mark}` : ""}</small>
        ${bar(probability / highest)}
      </button>
    </li>`;
  });
  return html`<ul class="candidates" .style=${`--length: ${candidates[0]?.answer.length}`}>${items}</ul>`;
}
