/** The mode in which the player copies a game in progress and gets advice. */
import { html, nothing } from "lit-html";
import { count, number } from "../ui/format.js";
import { adviceView, fixButton } from "./advice.js";
import { boardView } from "./board.js";
import { keyboardView } from "./keyboard.js";
import { candidateGrid, suggestionsTable } from "./lists.js";
import { activeRow, isComplete, takesTyping } from "./rows.js";

/** @typedef {import("./page.js").TileContext} TileContext */

const FIRST_CANDIDATES = 48;
const MORE_CANDIDATES = 200;

/** How many candidates the player has asked to see, and for which request. */
let expanded = { request: "", listed: 0, candidates: [] };

/** @type {import("./page.js").Mode} */
export const solveMode = {
  request: (game, { rows, options }) => {
    const guesses = rows.filter(isComplete).map(({ word, colors }) => [word, colors]);
    return {
      ...game.request(options),
      guesses: guesses.length ? guesses : undefined,
      top_candidates: FIRST_CANDIDATES,
    };
  },

  advice: (context) => context.page.answered((answer) => adviceView(context, answer)),

  board({ page, game, editor }) {
    const { rows, options } = page.position;
    return html`
      ${boardView(rows, {
        length: game.length(options),
        height: 6,
        active: takesTyping(rows) ? activeRow(rows) : null,
        onTile: (row, tile) => editor.cycle(row, tile),
        onRetype: (row) => editor.retype(row),
        onDelete: (row) => editor.remove(row),
      })}
      <p class="note board-hint">${hint(rows, game.noun)}</p>
      ${keyboardView(game.keyboard(options), rows, {
        onKey: (key) => editor.press(key),
        onPaste: () => editor.openPasteBox(),
      })}
    `;
  },

  details: (context) =>
    context.page.answered(
      (answer) => html`
        ${warningsView(answer)}
        ${answer.fixes?.length > 1 && !context.editor.awaitsColors ? fixesCard(context, answer) : nothing}
        ${answer.remaining > 1 ? [suggestionsCard(context, answer), candidatesCard(context, answer)] : nothing}
      `,
    ),
};

/**
 * @param {import("./rows.js").Row[]} rows
 * @param {string} noun
 */
function hint(rows, noun) {
  const active = activeRow(rows);
  if (rows[active]?.word === "") return `Type the ${noun} for row ${active + 1}.`;
  return active ? "Tap a tile to change its colour." : `Type the first ${noun} that you played.`;
}

/** @param {{warnings: {message: string}[]}} answer */
export function warningsView({ warnings }) {
  return warnings.map(({ message }) => html`<p class="warning">${message}</p>`);
}

/**
 * @param {TileContext} context
 * @param {{fixes: import("./advice.js").Fix[]}} answer
 */
function fixesCard(context, { fixes }) {
  return html`<section class="card">
    <h2>Other colours that would fit</h2>
    ${fixes.slice(1).map((fix) => fixButton(context, fix))}
  </section>`;
}

/**
 * @param {TileContext} context
 * @param {any} answer
 */
function suggestionsCard({ editor, game }, answer) {
  return html`<section class="card">
    <h2>Best guesses <small>Tap one to play it</small></h2>
    ${suggestionsTable(answer.suggestions, (word) => editor.play(word))}
    <p class="note legend">
      <b>Bits:</b> information gained. <b>Left</b> and <b>Worst:</b> ${game.noun}s remaining afterwards, on
      average and at most. <b>Wins:</b> the chance that it is the answer.
    </p>
  </section>`;
}

/**
 * @param {TileContext} context
 * @param {any} answer
 */
function candidatesCard({ page, game, editor }, answer) {
  const request = page.job?.request ?? "";
  let { candidates } = answer;
  if (expanded.request === request) {
    const longer = { ...JSON.parse(request), top: 0, top_candidates: expanded.listed };
    expanded.candidates =
      page.query("candidates", longer).answer?.candidates ?? expanded.candidates;
    candidates = expanded.candidates;
  }
  const unlisted = answer.remaining - candidates.length;
  const showMore = () => {
    expanded = { request, listed: candidates.length + MORE_CANDIDATES, candidates };
    page.render();
  };
  return html`<section class="card">
    <h2>Possible answers <small>${count(answer.remaining, game.noun)}</small></h2>
    ${candidateGrid(candidates, (word) => editor.play(word))}
    ${unlisted ? html`<button class="link" @click=${showMore}>Show ${number(Math.min(unlisted, MORE_CANDIDATES))} more</button>` : nothing}
  </section>`;
}
