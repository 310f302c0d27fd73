/** The mode in which the page hides an answer on each board. */
import { html, nothing } from "lit-html";
import { boardView, miniRow } from "../tiles/board.js";
import { warningsView } from "../tiles/inspect.js";
import { keyboardView } from "../tiles/keyboard.js";
import { standardColors } from "../tiles/rows.js";
import { isPlaying, practiceAdvice, practiceRequest, pressInPractice } from "../tiles/tries.js";
import { overview } from "./overview.js";

/** @typedef {{solved: boolean, rows: string[], answer: string | null}} DealtBoard */

const BOARDS_SHOWN = 8;

/** The latest state of a puzzle, kept through the moment that the solver takes to answer. */
let seen = {
  puzzle: "",
  guesses: /** @type {string[]} */ ([]),
  boards: /** @type {DealtBoard[]} */ ([]),
};
let chosen = 0;

/**
 * @param {string[]} guesses
 * @param {DealtBoard} [board]
 */
function rowsOf(guesses, board) {
  return (board?.rows ?? []).map((colors, turn) => ({
    word: guesses[turn],
    colors: standardColors(colors),
  }));
}

/** @type {import("./page.js").BoardsMode} */
export const practiceMode = {
  request: ({ practice }, settings) => practiceRequest(practice, settings),

  advice: (context) =>
    practiceAdvice(
      context,
      (answer) => html`<p class="eyebrow">Practice</p>
        <div class="next"><p class="headline">${answer.solved ? "All solved" : "Game over"}</p></div>
        <p class="reason">${answer.reason} <button class="link inline" @click=${() => context.page.reset()}>Play again</button></p>`,
    ),

  board(context) {
    const { page, game } = context;
    const { boards, options, practice } = page.position;
    const puzzle = `${practice.puzzle} ${boards}`;
    if (page.answer || seen.puzzle !== puzzle) {
      seen = { puzzle, guesses: page.answer?.guesses ?? [], boards: page.answer?.boards ?? [] };
    }
    const playing = isPlaying(context);
    const open = seen.boards.findIndex((board) => !board.solved);
    const focus =
      playing && open >= 0 && seen.boards[chosen % boards].solved ? open : chosen % boards;
    const rows = rowsOf(seen.guesses, seen.boards[focus]);
    /** @type {import("./overview.js").Glance[]} */
    const glances = Array.from({ length: boards }, (_, board) => {
      const { solved, answer, rows: colors } = seen.boards[board] ?? { rows: [] };
      return {
        label: `${solved ? "✓" : ""} ${(boards <= 8 && answer) || ""}`,
        spoken: `${solved ? "solved" : "unsolved"} ${answer ?? ""}`,
        colors: solved ? "" : standardColors(colors.at(-1) ?? ""),
        kind: solved ? "solved" : "",
      };
    });
    /** @param {number} board */
    const choose = (board) => {
      chosen = board;
      page.render();
    };
    return html`
      ${overview(glances, focus, choose)}
      <div class="focus" role="group" aria-label="Board ${focus + 1}" tabindex="0">
        ${boardView(playing ? [...rows, { word: practice.draft, colors: null }] : rows, {
          length: game.length(options),
          height: 0,
          active: playing ? rows.length : null,
        })}
      </div>
      ${keyboardView(game.keyboard(options), rows, { onKey: (key) => pressInPractice(context, key), enter: true })}
    `;
  },

  details: ({ page }) =>
    page.answered((answer) => [
      warningsView(answer),
      answer.guesses.length ? boardsCard(answer) : nothing,
      answer.moves?.length ? movesCard(answer.moves) : nothing,
    ]),

  onKey: pressInPractice,
};

/** @param {{guesses: string[], boards: DealtBoard[]}} answer */
function boardsCard({ guesses, boards }) {
  const numbered = [...boards.entries()].filter(([, board]) => board.rows.length);
  const shown = numbered
    .filter(([, board]) => boards.length <= BOARDS_SHOWN || !board.solved)
    .slice(0, BOARDS_SHOWN);
  const views = shown.map(
    ([number, board]) => html`<li>
      <h3>Board ${number + 1} <span class="word">${board.solved ? "✓" : board.answer}</span></h3>
      ${rowsOf(guesses, board).map(({ word, colors }) => miniRow(word, colors))}
    </li>`,
  );
  return shown.length
    ? html`<section class="card"><h2>Side by side</h2><ul class="side-by-side">${views}</ul></section>`
    : nothing;
}

/** @param {{reason: string}[]} moves */
function movesCard(moves) {
  return html`<section class="card">
    <h2>The solver’s reasons</h2>
    <ol class="hints">${moves.map(({ reason }) => html`<li>${reason}</li>`)}</ol>
  </section>`;
}
