/** The mode in which the player copies a game in progress, with as few colours as they like. */
import { html, nothing } from "lit-html";
import { count, number, percent } from "../../../shell/ui/format.js";
import { wholeRows } from "../rows.js";
import { adviceCard, fixButton, headline, playButton, warningsView } from "../views/advice.js";
import { boardView } from "../views/board.js";
import { hintView } from "../views/hint.js";
import { keyboardView } from "../views/keyboard.js";
import { candidatesCard, chanceOf, suggestionsCard, wordButton } from "../views/lists.js";
import { tableRequest, tableView } from "./table.js";

/** @import {AdviseRequest} from "../../../generated/multi_wordle/types.js" */
/** @import {BoardState, TableAdvice} from "../../../generated/tiles/types.js" */
/** @import {BoardsEditor} from "./editor.js" */

/** @typedef {import("../page.js").TilePage<AdviseRequest, BoardsEditor>} SolvePage */

const CANDIDATES = 24;
const PAD = { b: "Not there", y: "Wrong place", g: "Right place" };

/** @type {import("../page.js").Mode<AdviseRequest, BoardsEditor>} */
export const solve = {
  /** @returns {AdviseRequest} */
  request(position, view) {
    const guesses = wholeRows(position).map(({ word, colors }) => [
      word,
      colors.map((text) => text || null),
    ]);
    return {
      ...tableRequest(position, view),
      guesses: guesses.length ? guesses : undefined,
      top_candidates: CANDIDATES,
    };
  },

  advice: (page) => page.answered((answer) => adviceView(page, answer)),

  board(page) {
    const { editor } = page.view;
    const { focus, active, typed, length, rows } = editor;
    const target = editor.target(focus);
    const lines = rows.flatMap(({ word }, index) => {
      const colors = editor.colors(focus, index);
      const shown = index === target && colors ? typed + colors.slice(typed.length) : colors;
      return colors || index === active ? [{ word, colors: shown, index }] : [];
    });
    /** @param {number} row */
    const lineOf = (row) =>
      row < rows.length ? lines.findIndex(({ index }) => index === row) : lines.length;
    const isOver = page.answer?.solved && active === rows.length;
    const colouring = target >= 0 && !rows[active];
    const board = boardView(lines, {
      length,
      height: 0,
      active: isOver || colouring ? null : lineOf(active),
      cursor: colouring ? { row: lineOf(target), tile: typed.length } : undefined,
      onTile: (index, tile) => editor.recolor(focus, index, tile),
      editor,
    });
    const glances = Array.from({ length: page.position.boards }, (_, place) =>
      glance(editor, place),
    );
    return html`
      ${tableView(glances, focus, (chosen) => editor.choose(chosen), board)}
      <div class="pad" role="group" aria-label="Colours">
        ${Object.entries(PAD).map(
          ([color, name]) =>
            html`<button class="key" data-color=${color} ?disabled=${target < 0} @click=${() => editor.addColor(color)}>${name}</button>`,
        )}
        <button class="key" @click=${() => editor.next()}>Next board</button>
      </div>
      ${hintView(page, editor.draft, hint(page, target))}
      ${keyboardView(page, lines, { onKey: (key) => editor.press(key) })}
    `;
  },

  details: (page) =>
    page.answered((answer) => {
      const { editor } = page.view;
      const focused = answer.boards[editor.focus];
      const answers =
        focused.solved || !focused.remaining
          ? nothing
          : candidatesCard(editor, `Board ${editor.focus + 1} could be`, focused);
      const guesses = answer.suggestions.length > 1 ? guessesCard(editor, answer) : nothing;
      return [
        warningsView(answer),
        answer.boards.map((state, board) => fixesCard(editor, state, board)),
        editor.places.length ? [answers, guesses] : [guesses, answers],
      ];
    }),

  onKey: (page, key) => page.view.editor.press(key),
};

/**
 * @param {SolvePage} page
 * @param {number} target
 */
function hint(page, target) {
  const { game, editor } = page.view;
  const worth = page.answer?.enter_next ?? null;
  const wrong = page.answer?.boards.findIndex((board) => board.fixes) ?? -1;
  if (wrong >= 0) return `No ${game.noun} fits board ${wrong + 1}. Fixes are below the keys.`;
  if (worth !== null && worth !== editor.focus) {
    return html`This is board ${editor.focus + 1}. Most useful: <button class="link inline" @click=${() => editor.choose(worth)}>board ${worth + 1}</button>`;
  }
  if (worth !== null) return `Board ${worth + 1} helps most. You may skip any.`;
  return target >= 0
    ? `Colour board ${editor.focus + 1}.`
    : `Type the ${game.noun} that you played.`;
}

/**
 * @param {BoardsEditor} editor
 * @param {number} board
 * @returns {import("./table.js").Glance}
 */
function glance(editor, board) {
  const { page, game } = editor;
  const state = editor.state(board);
  const newest = editor.places.at(-1);
  const colors = (newest === undefined ? null : editor.colors(board, newest)) ?? "";
  if (!state) return { label: "", spoken: "", colors, kind: "" };
  const [first] = state.candidates;
  const roomy = page.position.boards <= 8 && first?.mark !== "offensive";
  if (state.solved)
    return { label: roomy ? `✓ ${first.answer}` : "✓", spoken: "solved", kind: "solved" };
  if (!state.remaining) return { label: "!", spoken: "nothing fits", colors, kind: "wrong" };
  if (state.remaining === 1)
    return { label: roomy ? first.answer : "1", spoken: "known", colors, kind: "known" };
  const wanting = state.missing.length > 0;
  return {
    label:
      state.remaining < 1000 || roomy
        ? number(state.remaining)
        : `${Math.round(state.remaining / 1000)}k`,
    spoken: `${count(state.remaining, game.noun)} left${wanting ? ", colours missing" : ""}`,
    colors,
    kind: wanting ? "wanting" : "",
  };
}

/**
 * @param {SolvePage} page
 * @param {TableAdvice} answer
 */
function adviceView(page, { solved, guesses_left: left, suggestions: [best], reason }) {
  if (solved)
    return adviceCard("Well played", headline("All solved"), reason, {
      "New game": () => page.reset(),
    });
  return adviceCard(
    `Play next · ${left > 0 ? `${count(left, "guess", "guesses")} left` : "past the limit"}`,
    best ? playButton(page.view.editor, best.guess) : html`<div class="next"></div>`,
    reason,
  );
}

/**
 * @param {BoardsEditor} editor
 * @param {BoardState} state
 * @param {number} board
 */
function fixesCard(editor, { fixes }, board) {
  if (!fixes) return nothing;
  return html`<section class="card">
    <h2>No ${editor.game.noun} fits board ${board + 1}</h2>
    <p class="note">Tap a row if it is what the game shows. The advice for the other boards still holds.</p>
    ${fixes.slice(0, 3).map((fix) => fixButton(editor, fix, board))}
  </section>`;
}

/**
 * @param {BoardsEditor} editor
 * @param {TableAdvice} answer
 */
function guessesCard(editor, { suggestions }) {
  return suggestionsCard(suggestions, {
    name: "board-suggestions",
    guess: ({ guess }) => wordButton(editor, guess),
    columns: [
      ["Turns", (entry) => entry.expected_guesses?.toFixed(2) ?? "–"],
      ["In time", ({ loss }) => (loss === undefined ? "–" : percent(Math.min(1 - loss, 0.999)))],
      ["Bits", (entry) => entry.bits.toFixed(1)],
      ["Solves", chanceOf],
    ],
    legend: html`<b>Turns</b> to finish every board, and the chance of doing so <b>in time</b>, are cautious estimates: they come
      from playing games out with plain guesses. <b>Bits:</b> information gained. <b>Solves:</b> the chance of solving a board now.`,
  });
}
