/** The page of a game with several boards of tiles. */
import { html } from "lit-html";
import { contrastToggle, segments, select, toggle } from "../../shell/ui/controls.js";
import { enterMode, newPractice } from "../tiles/tries.js";
import { BoardsEditor } from "./editor.js";
import { linkFormat, MODES } from "./link.js";
import { practiceMode } from "./practice.js";
import { solveMode } from "./solve.js";

/** @typedef {import("./link.js").BoardsPosition} BoardsPosition */
/** @typedef {import("../../shell/page.js").Page<BoardsPosition>} BoardsPage */
/** @typedef {import("../tiles/page.js").TileGame} TileGame */
/** @typedef {{page: BoardsPage, game: TileGame, editor: BoardsEditor}} BoardsContext */

/**
 * @typedef {object} BoardsMode
 * @property {(position: BoardsPosition, settings: object, length: number) => object | null} request
 * @property {(context: BoardsContext) => unknown} advice
 * @property {(context: BoardsContext) => unknown} board
 * @property {(context: BoardsContext) => unknown} details
 * @property {(context: BoardsContext, key: string) => boolean} onKey
 */

const VIEWS = { solve: solveMode, practice: practiceMode };
const SPARE_GUESSES = 5;

/**
 * @param {TileGame} game
 * @param {string[]} counts The numbers of boards; the first is the solver's default.
 * @returns {import("../../shell/page.js").Game<BoardsPosition>}
 */
export function boardsPage(game, counts) {
  /** @type {BoardsContext | undefined} */
  let context;
  /** @param {BoardsPage} page */
  const on = (page) => {
    context ??= { page, game, editor: new BoardsEditor(page, game) };
    return context;
  };
  return {
    link: linkFormat(game, counts),
    example: game.example,
    request(position) {
      const { boards, sequence, extra, options } = position;
      const settings = {
        ...game.request(options),
        boards: String(boards) === counts[0] ? undefined : boards,
        sequence: sequence || undefined,
        limit: extra ? boards + SPARE_GUESSES + extra : undefined,
      };
      return VIEWS[position.mode].request(position, settings, game.length(options));
    },
    reset: (position) =>
      position.mode === "practice"
        ? { ...position, practice: newPractice() }
        : { ...position, turns: [] },
    modes: (page) =>
      segments("Mode", MODES, page.position.mode, (mode) => enterMode(on(page), mode)),
    advice: (page) => VIEWS[page.position.mode].advice(on(page)),
    board: (page) => VIEWS[page.position.mode].board(on(page)),
    details: (page) => VIEWS[page.position.mode].details(on(page)),
    settings: (page) => settingsView(on(page)),
    onKey: (page, key) => VIEWS[page.position.mode].onKey(on(page), key),
  };
}

/** @param {BoardsContext} context */
function settingsView({ page, game }) {
  const { boards, sequence, extra, options } = page.position;
  const limits = Object.fromEntries(
    [0, 1, 2, 3].map((more) => [more, String(boards + SPARE_GUESSES + more)]),
  );
  return html`<section class="card">
    <h2>Settings</h2>
    ${game.settings(options, (changes) => page.update({ options: { ...options, ...changes } }), page)}
    ${toggle("Sequence: one board at a time", sequence, (on) => page.update({ sequence: on }))}
    ${select("Guesses allowed", limits, String(extra), (more) => page.update({ extra: Number(more) }))}
    ${contrastToggle(page)}
  </section>`;
}
