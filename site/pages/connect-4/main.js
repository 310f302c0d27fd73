import { html } from "lit-html";
import { adviceView } from "../../kits/board-game/advice.js";
import { Entry } from "../../kits/board-game/entry.js";
import { startPage } from "../../shell/page.js";
import { select } from "../../shell/ui/controls.js";
import { boardView } from "./board.js";
import { detailsView } from "./details.js";
import {
  after,
  COLORS,
  colorOf,
  drop,
  engineMoves,
  gameRequest,
  link,
  match,
  stepTo,
} from "./position.js";

/** @typedef {import("./position.js").Page} Page */

/** @type {import("../../kits/board-game/advice.js").Wording} */
const WORDING = {
  side: (color) =>
    html`<span class="side"><span class="disc ${color}"></span>${COLORS[color]}</span>`,
  other: (color) => (color === "red" ? "yellow" : "red"),
  move: (column) => `Column ${column}`,
};

const entry = new Entry({
  label: "Type or paste the moves",
  key: "moves",
  placeholder: "4453",
  inputMode: "numeric",
  changes: ({ moves }) => ({ moves, at: moves.length }),
});

startPage({
  link,
  example: "moves=55466554422442623",
  request: (position) => ({
    ...gameRequest(position),
    ...match.request(position, engineMoves(position)),
  }),
  reset(position) {
    match.reseed();
    return { ...position, moves: "", at: 0 };
  },
  modes: (page) => match.modesView(page, colorOf(page.position, page.position.at)),
  advice(page) {
    const reply = () => match.replyView(page, (column) => after(page.position, column));
    return adviceView(page, WORDING, engineMoves(page.position) ? reply : null);
  },
  board: boardView,
  details: detailsView,
  settings: (page) => html`<section class="card">
    <h2>Game</h2>
    ${match.settingsView(page)}
    ${select("First disc", COLORS, page.position.first, (first) => page.update({ first }))}
    ${entry.view(page, page.position.moves)}
  </section>`,
  onKey,
  onPaste: (page, text) => entry.paste(page, text),
});

/**
 * @param {Page} page
 * @param {string} key
 */
function onKey(page, key) {
  const { at } = page.position;
  if (/^\d$/.test(key)) drop(page, Number(key));
  else if (key === "ArrowLeft") stepTo(page, at - 1);
  else if (key === "ArrowRight") stepTo(page, at + 1);
  else if (key === "Backspace") page.timeline.undo();
  else return false;
  return true;
}
