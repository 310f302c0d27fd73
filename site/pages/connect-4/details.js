/** The cards under the board: the best line, the threats, the review and the moves as text. */
import { html, nothing } from "lit-html";
import { SIDES } from "../../generated/connect4/constants.js";
import { playLine } from "../../kits/board-game/advice.js";
import { EMPTY_BOARD, rowsOf } from "./cells.js";
import {
  after,
  asksTurn,
  COLORS,
  colorOf,
  gameRequest,
  nameOf,
  played,
  settled,
  shown,
  stepTo,
} from "./position.js";

/** @import {Advice, Review} from "../../generated/connect4/types.js" */
/** @import {Page} from "./position.js" */

const SHORT_LINE = 7;

/** @param {Page} page */
export function detailsView(page) {
  const { position } = page;
  const typed =
    position.board === EMPTY_BOARD ? position.moves : rowsOf(shown(position).cells).join("/");
  return html`${page.answered((answer) => (answer.columns?.length && !asksTurn(page) ? [lineCard(page), threatsCard(answer)] : nothing))}
    ${page.position.moves && !page.job?.error ? reviewCard(page) : nothing}
    <section class="card">${page.view.entry.view(typed)}</section>`;
}

/** @param {Page} page */
function lineCard(page) {
  const position = settled(page);
  const name = nameOf(position, played(position));
  const isWhole = page.timeline.revealed.wholeLine === name;
  const length = isWhole ? undefined : SHORT_LINE;
  // The columns come first: the line would take half of the solver's time from them.
  const job = page.job?.final
    ? page.query("line", { ...gameRequest(position), task: "line", length })
    : null;
  const line = job?.answer?.line ?? [];
  const showWhole = () => page.timeline.reveal({ wholeLine: name });
  /**
   * @param {number} column
   * @param {number} index
   */
  const step = (column, index) => {
    const color = colorOf(position, position.at + index);
    const play = () => playLine(page, after(position, line.slice(0, index + 1).join("")));
    return html`<li><button aria-label="Play the line to move ${position.at + index + 1}: ${color} in column ${column}" @click=${play}>
      <span class="disc ${color}">${column}</span>
    </button></li>`;
  };
  let ending = html`<p class="note">${page.job === page.stopped ? "This follows the final answer." : "Working it out…"}</p>`;
  if (job?.error) ending = page.answered(() => nothing, job);
  else if (job?.final && job.answer?.line_ends)
    ending = html`<p class="note">That ends the game.</p>`;
  else if (job?.final)
    ending = html`<button class="link" @click=${showWhole}>Show it to the end</button>`;
  return html`<section class="card best-line">
    <h2>Best line <small>Tap a disc to play up to it</small></h2>
    <ol class="line">${line.map(step)}</ol>
    <div class="ending">${ending}</div>
  </section>`;
}

/** @param {Advice} answer */
function threatsCard({ threats }) {
  const held = SIDES.filter((color) => threats[color].length);
  if (!held.length) return nothing;
  return html`<section class="card">
    <h2>Threats <small>Empty cells that would make four</small></h2>
    ${held.map(
      (color) => html`<p class="threat-list">
        <span class="threat ${color}"></span>
        <span><b>${COLORS[color]}:</b> ${threats[color].map(([column, row]) => `column ${column}, row ${row}`).join("; ")}</span>
      </p>`,
    )}
  </section>`;
}

/** @param {Page} page */
function reviewCard(page) {
  const { position } = page;
  const name = nameOf(position, position.moves);
  if (page.timeline.revealed.reviewed !== name) {
    const start = () => page.timeline.reveal({ reviewed: name });
    return html`<section class="card review">
      <h2>Review</h2>
      <p class="note">Find each move that changed the outcome${position.board === EMPTY_BOARD ? "" : " after the board was set up"}.</p>
      <button class="button" @click=${start}>Review this game</button>
    </section>`;
  }
  const job = page.query("review", { ...gameRequest(position, position.moves), task: "review" });
  return html`<section class="card review">
    <h2>Review <small>${job.final || job.error ? "Tap a move to see the choice" : "Working back from the last move…"}</small></h2>
    ${page.answered((answer) => reviewView(page, answer), job)}
  </section>`;
}

/**
 * @param {Page} page
 * @param {Review} answer
 */
function reviewView(page, { reason, review }) {
  /** @param {number} number */
  const showChoice = (number) => () => {
    page.update({ hints: true }, "step");
    stepTo(page, number - 1);
    document.getElementById("advice")?.scrollIntoView({ block: "nearest" });
  };
  return html`<p role="status">${reason}</p>
    <ol class="line">
      ${review.map(
        ({ number, player, column, note }) => html`<li><button class=${note ? "changed" : ""}
          aria-current=${number === page.position.at + 1 ? "step" : nothing}
          aria-label="Move ${number}: ${note ?? `${player} in column ${column}`}" @click=${showChoice(number)}>
          <span class="disc ${player}">${column}</span>
        </button></li>`,
      )}
    </ol>
    ${review
      .filter(({ note }) => note)
      .map(
        ({ number, note }) =>
          html`<button class="turning-point" @click=${showChoice(number)}><b>Move ${number}</b> <span>${note}</span></button>`,
      )}`;
}
