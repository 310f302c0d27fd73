/** The page of a game with one board of tiles. The game describes itself; this does the rest. */
import { html } from "lit-html";
import { contrastToggle, segments, select } from "../../shell/ui/controls.js";
import { Editor } from "./editor.js";
import { linkFormat, MODES, STRATEGIES } from "./link.js";
import { practiceMode } from "./practice.js";
import { reviewMode } from "./review.js";
import { solveMode } from "./solve.js";
import { enterMode, newPractice } from "./tries.js";

/** @typedef {Record<string, any>} Options The game's own settings. */

/**
 * @typedef {object} TileGame
 * @property {string} noun
 * @property {string} example
 * @property {(word: string) => string} [dictionary] Where to look a word up, if it has a meaning.
 * @property {RegExp} symbols Matches text made of the game's symbols.
 * @property {(key: string) => string | null} symbolOf The symbol that a key types.
 * @property {(key: string) => string | null} colorOf The colour that a key types.
 * @property {(page: import("../../shell/page.js").Page<any>, draft: string) => unknown} [draftHint] What to say
 *   under the board while a guess is half typed.
 * @property {(options: Options) => number} length
 * @property {(options: Options) => string[]} keyboard
 * @property {(fields: import("../../shell/state/link.js").LinkFields) => Options} readOptions
 * @property {(options: Options) => Record<string, any>} request The options that are not the
 *   defaults, for the request and for the link.
 * @property {(options: Options, change: (changes: Options) => void, page: import("../../shell/page.js").Page<any>) => unknown} settings
 */

/**
 * @typedef {object} TilePosition
 * @property {keyof typeof MODES} mode
 * @property {import("./rows.js").Row[]} rows
 * @property {string} answer As typed for a review.
 * @property {import("./tries.js").Practice} practice
 * @property {Options} options
 * @property {keyof typeof STRATEGIES} strategy
 */

/** @typedef {import("../../shell/page.js").Page<TilePosition>} TilePage */
/** @typedef {{page: TilePage, game: TileGame, editor: Editor}} TileContext */

/**
 * @typedef {object} Mode
 * @property {(game: TileGame, position: TilePosition) => object | null} request
 * @property {(context: TileContext) => unknown} advice
 * @property {(context: TileContext) => unknown} board
 * @property {(context: TileContext) => unknown} details
 * @property {(context: TileContext, key: string) => boolean} onKey
 */

const VIEWS = { solve: solveMode, review: reviewMode, practice: practiceMode };

/**
 * @param {TileGame} game
 * @returns {import("../../shell/page.js").Game<TilePosition>}
 */
export function tilePage(game) {
  /** @type {TileContext | undefined} */
  let context;
  /** @param {TilePage} page */
  const on = (page) => {
    context ??= { page, game, editor: new Editor(page, game) };
    return context;
  };
  return {
    link: linkFormat(game),
    example: game.example,
    request: (position) => VIEWS[position.mode].request(game, position),
    reset: (position) =>
      position.mode === "practice"
        ? { ...position, practice: newPractice() }
        : { ...position, rows: [], answer: "" },
    modes: (page) =>
      segments("Mode", MODES, page.position.mode, (mode) => enterMode(on(page), mode)),
    advice: (page) => VIEWS[page.position.mode].advice(on(page)),
    board: (page) => VIEWS[page.position.mode].board(on(page)),
    details: (page) => VIEWS[page.position.mode].details(on(page)),
    settings: (page) => settingsView(on(page)),
    onKey: (page, key) => VIEWS[page.position.mode].onKey(on(page), key),
    onPaste: (page, text) => page.position.mode !== "practice" && on(page).editor.paste(text),
  };
}

/** @param {TileContext} context */
function settingsView({ page, game }) {
  const { options, strategy } = page.position;
  return html`<section class="card">
    <h2>Settings</h2>
    ${game.settings(options, (changes) => page.update({ options: { ...options, ...changes } }), page)}
    ${select("Strategy", STRATEGIES, strategy, (chosen) => page.update({ strategy: chosen }))}
    ${contrastToggle(page)}
  </section>`;
}
