/** The mode in which the player copies a game in progress and gets advice. */
import { html, nothing } from "lit-html";
import { count, number } from "../../shell/ui/format.js";
import { adviceView, fixButton } from "./advice.js";
import { boardView } from "./board.js";
import { definitionCard, inspect, warningsView, whyCard } from "./inspect.js";
import { keyboardView } from "./keyboard.js";
import { candidateGrid, suggestionsTable, wordButton } from "./lists.js";
import { activeRow, isComplete, takesTyping } from "./rows.js";

/** @typedef {import("./page.js").TileContext} TileContext */

const FIRST_CANDIDATES = 48;
const MORE_CANDIDATES = 200;

/** How many candidates the player has asked to see, and for which request. */
let expanded = { request: "", listed: 0, candidates: [] };

/** @type {import("./page.js").Mode} */
export const solveMode = {
  request: (game, { rows, options, strategy }) => {
    const guesses = rows.filter(isComplete).map(({ word, colors }) => [word, colors]);
    return {
      ...game.request(options),
      guesses: guesses.length ? guesses : undefined,
      strategy: strategy === "best" ? undefined : strategy,
      top_candidates: FIRST_CANDIDATES,
    };
  },

  advice: (context) => context.page.answered((answer) => adviceView(context, answer)),

  board({ page, game, editor }) {
    const { rows, options } = page.position;
    const draft = rows[activeRow(rows)]?.word;
    return html`
      ${boardView(rows, {
        length: game.length(options),
        height: 6,
        active: takesTyping(rows) && !editor.cursor ? activeRow(rows) : null,
        cursor: editor.cursor,
        onTile: (row, tile) => editor.cycle(row, tile),
        onRetype: (row) => editor.retype(row),
        onDelete: (row) => editor.remove(row),
      })}
      <p class="note board-hint">${(draft && game.draftHint?.(page, draft)) || hint(rows, game.noun)}</p>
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
        ${answer.opening ? openingCard(context, answer.opening) : nothing}
        ${answer.fixes?.length > 1 && !context.editor.awaitsColors ? fixesCard(context, answer) : nothing}
        ${answer.remaining > 1 && !answer.solved ? [suggestionsCard(context, answer), whyCard(context, answer.suggestions[0]?.guess), candidatesCard(context, answer)] : nothing}
        ${answer.remaining === 1 && answer.candidates[0].mark !== "offensive" ? definitionCard(context, answer.candidates[0].answer) : nothing}
      `,
    ),

  onKey: ({ editor }, key) => editor.press(key) || editor.colorByKey(key),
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

/**
 * @param {TileContext} context
 * @param {string[]} guesses
 */
function openingCard({ editor }, guesses) {
  return html`<section class="card">
    <h2>${guesses.length > 1 ? "Or open with a fixed pair" : "Or finish the pair"}</h2>
    <p class="note">Between them, the two test every symbol.</p>
    ${guesses.map((guess) => wordButton(guess, (word) => editor.play(word)))}
  </section>`;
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
function suggestionsCard(context, answer) {
  const { editor, game } = context;
  return html`<section class="card">
    <h2>Best guesses <small>Tap one to play it</small></h2>
    ${suggestionsTable(
      answer.suggestions,
      (word) => editor.play(word),
      (word) => inspect(context, word),
    )}
    <p class="note legend">
      ${answer.suggestions[0]?.expected_guesses ? html`<b>Turns:</b> guesses to finish, this one included, as estimated by looking ahead.` : nothing}
      <b>Bits:</b> information gained. <b>Left</b> and <b>Worst:</b> ${game.noun}s remaining afterwards, on
      average and at most. <b>Wins:</b> the chance that it is the answer.
      ${answer.sampled ? "With so many left, these figures are estimated from a sample." : nothing}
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
