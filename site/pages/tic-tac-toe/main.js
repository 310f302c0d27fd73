import { html, nothing } from "lit-html";
import { adviceView } from "../../kits/board-game/advice.js";
import { Entry } from "../../kits/board-game/entry.js";
import { startPage } from "../../shell/page.js";
import { select } from "../../shell/ui/controls.js";
import { boardView, engineMoves, markView, takeTurns, tap } from "./board.js";
import { after, boardRequest, EMPTY_BOARD, link, MARKS, match, turnOf } from "./position.js";

/** @typedef {import("./position.js").Page} Page */

/** @type {import("../../kits/board-game/advice.js").Wording} */
const WORDING = {
  side: (mark) => mark,
  other: (mark) => (mark === "X" ? "O" : "X"),
  move: (cell) => `Cell ${cell}`,
};

const entry = new Entry({
  label: "Type or paste the board",
  key: "board",
  placeholder: "OX./.O./...",
  inputMode: "text",
  changes: ({ board, over }) => (over ? { board, first: "X" } : { board }),
});

startPage({
  link,
  example: "board=XO-------",
  request: (position) => ({
    ...boardRequest(position),
    ...match.request(position, engineMoves(position)),
  }),
  reset(position) {
    match.reseed();
    takeTurns();
    return { ...position, board: EMPTY_BOARD };
  },
  modes: (page) => match.modesView(page, turnOf(page.position)),
  advice(page) {
    const reply = () => match.replyView(page, (cell) => after(page.position, [cell]));
    return adviceView(page, WORDING, engineMoves(page.position) ? reply : null);
  },
  board: boardView,
  details: (page) => page.answered(({ line }) => (line?.length ? lineCard(page, line) : nothing)),
  settings: settingsView,
  onKey(page, key) {
    if (/^[1-9]$/.test(key)) tap(page, Number(key));
    else if (key === "Backspace") page.timeline.undo();
    else return false;
    return true;
  },
  onPaste: (page, text) => entry.paste(page, text),
});

/**
 * @param {Page} page
 * @param {number[]} line
 */
function lineCard(page, line) {
  const steps = line.map((cell, index) => {
    const changes = after(page.position, line.slice(0, index + 1));
    const mark = changes.board[cell - 1];
    return html`<li><button aria-label="Play the line to ${mark} in cell ${cell}" @click=${() => page.update(changes)}>
      ${markView(mark)}${cell}
    </button></li>`;
  });
  return html`<section class="card">
    <h2>Best line <small>Tap a move to play up to it</small></h2>
    <ol class="line">${steps}</ol>
  </section>`;
}

/** @param {Page} page */
function settingsView(page) {
  const { board, first } = page.position;
  return html`<section class="card">
    <h2>Game</h2>
    ${match.settingsView(page)}
    ${select("Who starts", MARKS, first, (mark) => page.update({ first: mark }))}
    ${entry.view(page, board === EMPTY_BOARD ? "" : board.replace(/(...)(...)/, "$1/$2/"))}
  </section>`;
}
