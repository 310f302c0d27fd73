/** The mode in which the player copies a game in progress, with as few colours as they like. */
import { html, nothing } from "lit-html";
import { count, number, percent } from "../../shell/ui/format.js";
import { fixView, playButton } from "../tiles/advice.js";
import { boardView } from "../tiles/board.js";
import { warningsView } from "../tiles/inspect.js";
import { keyboardView } from "../tiles/keyboard.js";
import { candidateGrid, wordButton } from "../tiles/lists.js";
import { standardColors } from "../tiles/rows.js";
import { overview } from "./overview.js";

/** @typedef {import("./page.js").BoardsContext} BoardsContext */

const CANDIDATES = 24;
const PAD = { b: "Not there", y: "Wrong place", g: "Right place" };

/** @type {import("./page.js").BoardsMode} */
export const solveMode = {
  request({ turns }, settings, length) {
    const guesses = turns
      .filter((turn) => turn.word.length === length)
      .map(({ word, colors }) => [word, colors]);
    return {
      ...settings,
      guesses: guesses.length ? guesses : undefined,
      top_candidates: CANDIDATES,
    };
  },

  advice: (context) => context.page.answered((answer) => adviceView(context, answer)),

  board(context) {
    const { page, game, editor } = context;
    const { boards, options, turns } = page.position;
    const { focus, active, typed, length } = editor;
    const target = editor.target(focus);
    const rows = turns.flatMap(({ word }, turn) => {
      const colors = editor.colors(focus, turn);
      const shown = turn === target && colors ? typed + colors.slice(typed.length) : colors;
      return colors || turn === active ? [{ word, colors: shown, turn }] : [];
    });
    const isOver = page.answer?.solved && active === turns.length;
    const typing = rows.findIndex((row) => row.turn === active);
    const colouring = target >= 0 && !turns[active];
    return html`
      ${overview(
        [...Array(boards).keys()].map((board) => glance(context, board)),
        focus,
        (board) => editor.choose(board),
      )}
      <div class="focus" role="group" aria-label="Board ${focus + 1}" tabindex="0">
        ${boardView(rows, {
          length,
          height: 0,
          active: isOver || colouring ? null : typing < 0 ? rows.length : typing,
          cursor: colouring
            ? { row: rows.findIndex((row) => row.turn === target), tile: typed.length }
            : undefined,
          onTile: (row, tile) => editor.cycle(focus, rows[row].turn, tile),
          onRetype: (row) => editor.retype(rows[row].turn),
          onDelete: (row) => editor.remove(rows[row].turn),
        })}
      </div>
      <div class="pad" role="group" aria-label="Colours">
        ${Object.entries(PAD).map(
          ([color, name]) =>
            html`<button class="key" data-color=${color} ?disabled=${target < 0} @click=${() => editor.addColor(color)}>${name}</button>`,
        )}
        <button class="key" @click=${() => editor.next()}>Next board</button>
      </div>
      <p class="note board-hint">${hint(context, target)}</p>
      ${keyboardView(game.keyboard(options), rows, { onKey: (key) => editor.press(key) })}
    `;
  },

  details: (context) =>
    context.page.answered((answer) => [
      warningsView(answer),
      answer.boards.map((/** @type {any} */ state, /** @type {number} */ board) =>
        fixesCard(context, state, board),
      ),
      answer.suggestions.length > 1 ? suggestionsCard(context, answer.suggestions) : nothing,
      candidatesCard(context, answer.boards[context.editor.focus]),
    ]),

  onKey: ({ editor }, key) => editor.press(key),
};

/**
 * @param {BoardsContext} context
 * @param {number} target
 */
function hint({ page, game, editor }, target) {
  const worth = page.answer?.enter_next ?? null;
  const draft = page.position.turns[editor.active]?.word;
  if (draft && game.draftHint) return game.draftHint(page, draft);
  if (worth !== null && worth !== editor.focus) {
    return html`This is board ${editor.focus + 1}. Most useful: <button class="link inline" @click=${() => editor.choose(worth)}>board ${worth + 1}</button>`;
  }
  if (worth !== null) return `Board ${worth + 1} helps most. You may skip any.`;
  return target >= 0
    ? `Colour board ${editor.focus + 1}.`
    : `Type the ${game.noun} that you played.`;
}

/**
 * @param {BoardsContext} context
 * @param {number} board
 * @returns {import("./overview.js").Glance}
 */
function glance({ page, game, editor }, board) {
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
 * @param {BoardsContext} context
 * @param {any} answer
 */
function adviceView({ page, editor }, answer) {
  const [best] = answer.suggestions;
  if (answer.solved) {
    return html`<p class="eyebrow">Well played</p>
      <div class="next"><p class="headline">All solved</p></div>
      <p class="reason">${answer.reason} <button class="link inline" @click=${() => page.reset()}>New game</button></p>`;
  }
  const left =
    answer.guesses_left > 0
      ? `${count(answer.guesses_left, "guess", "guesses")} left`
      : "past the limit";
  return html`<p class="eyebrow">Play next · ${left}</p>
    ${best ? playButton(best.guess, () => editor.play(best.guess)) : html`<div class="next"></div>`}
    <p class="reason">${answer.reason}</p>`;
}

/**
 * @param {BoardsContext} context
 * @param {import("./editor.js").BoardState} state
 * @param {number} board
 */
function fixesCard({ page, game, editor }, { fixes }, board) {
  if (!fixes) return nothing;
  const { places } = editor;
  const views = fixes.slice(0, 3).map((fix) => {
    const changes = [fix, ...(fix.also ?? [])].map(({ row, colors }) => ({
      turn: places[row],
      colors: standardColors(colors),
    }));
    const shown = changes.map(({ turn, colors }) => {
      const { word, colors: entered } = page.position.turns[turn];
      return { index: turn, word, colors, before: entered[board] ?? colors };
    });
    return fixView(fix, shown, () => editor.setColors(board, changes));
  });
  return html`<section class="card">
    <h2>No ${game.noun} fits board ${board + 1}</h2>
    <p class="note">Tap a row if it is what the game shows. The advice for the other boards still holds.</p>
    ${views}
  </section>`;
}

/**
 * @param {BoardsContext} context
 * @param {any[]} suggestions
 */
function suggestionsCard({ editor }, suggestions) {
  const rows = suggestions.map(
    (entry) => html`<tr>
      <th scope="row">${wordButton(entry.guess, (word) => editor.play(word))}</th>
      <td>${entry.expected_guesses?.toFixed(2) ?? "–"}</td>
      <td>${entry.loss === undefined ? "–" : percent(Math.min(1 - entry.loss, 0.999))}</td>
      <td>${entry.bits.toFixed(1)}</td>
      <td>${entry.probability ? percent(entry.probability) : "–"}</td>
    </tr>`,
  );
  return html`<section class="card">
    <h2>Best guesses <small>Tap one to play it</small></h2>
    <table class="board-suggestions">
      <thead><tr>${["Guess", "Turns", "In time", "Bits", "Solves"].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="note legend">
      <b>Turns</b> to finish every board, and the chance of doing so <b>in time</b>, are cautious estimates: they come
      from playing games out with plain guesses. <b>Bits:</b> information gained. <b>Solves:</b> the chance of solving a board now.
    </p>
  </section>`;
}

/**
 * @param {BoardsContext} context
 * @param {import("./editor.js").BoardState} state
 */
function candidatesCard({ game, editor }, { solved, remaining, candidates }) {
  if (solved || !remaining) return nothing;
  return html`<section class="card">
    <h2>Board ${editor.focus + 1} could be <small>${count(remaining, game.noun)}</small></h2>
    ${candidateGrid(candidates, (word) => editor.play(word))}
  </section>`;
}
