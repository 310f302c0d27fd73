import { html, nothing } from "lit-html";
import { adviceView } from "../../kits/board-game/advice.js";
import { handOver } from "../../kits/board-game/keeping.js";
import { solverPage } from "../../shell/page.js";
import { select } from "../../shell/ui/controls.js";
import { boardView } from "./board.js";
import { EMPTY_BOARD } from "./cells.js";
import { detailsView } from "./details.js";
import {
  asksTurn,
  boardOf,
  CHOICES,
  COLORS,
  drop,
  engineMoves,
  keeping,
  link,
  requestOf,
  settled,
  setUp,
  stepTo,
} from "./position.js";
import { paintColumn, showPicture, turnQuestion } from "./set-up.js";
import { View } from "./view.js";

/** @import {Game, Page} from "./position.js" */

/** @type {import("../../kits/board-game/advice.js").Wording<NonNullable<Page["answer"]>>} */
const WORDING = {
  side: (color) =>
    html`<span class="side"><span class="disc ${color}"></span>${CHOICES.sides[color]}</span>`,
  other: (color) => (color === "red" ? "yellow" : "red"),
  move: ({ move, proven }) => ({ name: `Column ${move}`, isProven: proven !== false }),
};

/** @type {Game} */
const game = {
  link,
  keeping,
  example: () => "moves=55466554422442623",
  view: (page) => new View(page),
  request: requestOf,
  reset(position, view) {
    view.match.reseed();
    view.pen = "turns";
    return { ...position, ...setUp(EMPTY_BOARD) };
  },
  onChange({ timeline, view }, before) {
    // A pen is for setting up one board.
    if (timeline.gameId !== before?.gameId) view.pen = "turns";
    view.match.follow();
  },
  modes: ({ view }) => view.match.modesView(),
  advice: (page) => {
    const { match } = page.view;
    if (asksTurn(page)) return adviceView(page, WORDING, match, turnQuestion(page));
    return adviceView(page, WORDING, match, engineMoves(page.position) && match.replyView());
  },
  withholdsReason: asksTurn,
  // The first screen has room for the pens or for this row, and a match has no pens.
  board: (page) => [boardView(page), page.position.opponent ? matchRow(page) : nothing],
  details: (page) => [page.position.opponent ? nothing : matchRow(page), detailsView(page)],
  settings: (page) => [
    page.view.match.settingsView(),
    page.position.board === EMPTY_BOARD
      ? select("First disc", COLORS, page.position.first, (first) => page.update({ first }))
      : nothing,
  ],
  onKey,
  onPicture: showPicture,
  onPaste: (page, text) => page.view.entry.paste(text),
};
export default solverPage(game);

/** @param {Page} page */
function matchRow(page) {
  const position = settled(page);
  const isBegun = position.at > 0 || position.board !== EMPTY_BOARD;
  const isPlayable = !page.answer?.over && !page.job?.error && !asksTurn(page);
  const isOfUse = isBegun && (position.opponent || isPlayable);
  return page.view.match.rowView(isOfUse ? () => handOver(page, boardOf(position)) : null);
}

/**
 * @param {Page} page
 * @param {string} key
 */
function onKey(page, key) {
  const { at } = page.position;
  if (/^\d$/.test(key)) (page.view.pen === "turns" ? drop : paintColumn)(page, Number(key));
  else if (key === "ArrowLeft") stepTo(page, at - 1);
  else if (key === "ArrowRight") stepTo(page, at + 1);
  else if (key === "Backspace") page.timeline.undo();
  else return false;
  return true;
}
