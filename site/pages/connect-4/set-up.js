/** A position without its moves: drawn with pens, or read from a picture. */
import { html } from "lit-html";
import { SIDES, WIDTH } from "../../generated/connect4/constants.js";
import { singleTap } from "../../shell/ui/double-tap.js";
import { EMPTY_BOARD, landing, marked } from "./cells.js";
import { COLORS, setUp, shown, withTurn } from "./position.js";

/** @import {Reading} from "../../shell/pictures/reading.js" */
/** @import {Page, Side} from "./position.js" */

export const PENS = { turns: "In turn", R: "Red", Y: "Yellow", ".": "Erase" };

/**
 * @param {Page} page
 * @param {number} cell
 */
export function paint(page, cell) {
  const { cells } = shown(page.position);
  const next = marked(cells, cell, page.view.pen);
  if (next !== cells) page.update(setUp(next));
}

/**
 * A key drops a disc of the pen's colour, or erases the column's top one.
 * @param {Page} page
 * @param {number} column
 */
export function paintColumn(page, column) {
  const { cells } = shown(page.position);
  const top = [...cells].findIndex((held, cell) => held !== "." && cell % WIDTH === column - 1);
  const cell = page.view.pen === "." ? top : landing(cells, column);
  if (cell >= 0) paint(page, cell);
}

/** @param {Page} page */
export function turnQuestion(page) {
  /** @param {Side} side */
  const choose = (side) => {
    page.update(withTurn(page.position, side));
    page.view.pickUp("turns");
  };
  return html`<p class="eyebrow">Who moves next?</p>
    <div class="who-moves">
      ${SIDES.map(
        (side) =>
          html`<button class="button" @click=${singleTap(() => choose(side))}><span class="disc ${side}"></span>${COLORS[side]} to move</button>`,
      )}
    </div>`;
}

/**
 * @param {Page} page
 * @param {Reading<{board: string[]}>} reading
 */
export function showPicture(page, { request, doubts }) {
  const board = request.board.join("");
  page.timeline.switchTo({ opponent: null });
  page.view.pickUp("turns");
  const { cells } = shown(page.position);
  const goesOn =
    cells !== EMPTY_BOARD && [...cells].every((held, cell) => held === "." || held === board[cell]);
  if (!goesOn) page.timeline.start({ ...page.position, ...setUp(board) });
  else if (board !== cells) page.update(setUp(board));
  // The advice itself asks who moves, and says what no game reaches.
  return doubts.filter(({ kind }) => kind !== "turn" && kind !== "rules");
}
