/** The page of a game with one board of tiles. The game describes itself; this does the rest. */
import { html } from "lit-html";
import { startPage } from "../page.js";
import { contrastToggle, keysOf, select } from "../ui/controls.js";
import { Editor } from "./editor.js";
import { readRows, writeRows } from "./rows.js";
import { solveMode } from "./solve.js";

/** @typedef {Record<string, any>} Options The game's own settings. */

/**
 * @typedef {object} TileGame
 * @property {string} noun
 * @property {string} example
 * @property {RegExp} symbols Matches text made of the game's symbols.
 * @property {(key: string) => string | null} symbolOf The symbol that a key types.
 * @property {(options: Options) => number} length
 * @property {(options: Options) => string[]} keyboard
 * @property {(fields: import("../state/link.js").LinkFields) => Options} readOptions
 * @property {(options: Options) => Record<string, any>} request The options that are not the
 *   defaults, for the request and for the link.
 * @property {(options: Options, change: (changes: Options) => void) => unknown} settings
 */

/**
 * @typedef {object} TilePosition
 * @property {import("./rows.js").Row[]} rows
 * @property {Options} options
 * @property {keyof typeof STRATEGIES} strategy
 */

/** @typedef {import("../page.js").Page<TilePosition>} TilePage */
/** @typedef {{page: TilePage, game: TileGame, editor: Editor}} TileContext */

/**
 * @typedef {object} Mode
 * @property {(game: TileGame, position: TilePosition) => object | null} request
 * @property {(context: TileContext) => unknown} advice
 * @property {(context: TileContext) => unknown} board
 * @property {(context: TileContext) => unknown} details
 */

const STRATEGIES = {
  best: "Fewest guesses",
  entropy: "Most information",
  minimax: "Safest worst case",
  staged: "Explore, then win",
  frequency: "Common symbols",
};

/** @param {TileGame} game */
export function startTilePage(game) {
  /** @param {TilePosition} position */
  const strategyOf = ({ strategy }) => (strategy === "best" ? undefined : strategy);

  /** @type {TilePage} */
  const page = startPage({
    link: {
      read(fields) {
        const options = game.readOptions(fields);
        return {
          options,
          rows: readRows(fields, game.symbols, game.length(options)),
          strategy: fields.choice("strategy", keysOf(STRATEGIES)),
        };
      },
      write: (position) => ({
        guesses: writeRows(position.rows),
        ...game.request(position.options),
        strategy: strategyOf(position) ?? null,
      }),
    },
    example: game.example,
    request: (position) => ({
      ...solveMode.request(game, position),
      strategy: strategyOf(position),
    }),
    reset: (position) => ({ ...position, rows: [] }),
    advice: () => solveMode.advice(context),
    board: () => solveMode.board(context),
    details: () => solveMode.details(context),
    settings: () => settingsView(context),
    onKey: (_, key) => context.editor.press(key),
    onPaste: (_, text) => context.editor.paste(text),
  });
  /** @type {TileContext} */
  const context = { page, game, editor: new Editor(page, game) };
}

/** @param {TileContext} context */
function settingsView({ page, game }) {
  const { options, strategy } = page.position;
  return html`<section class="card">
    <h2>Settings</h2>
    ${game.settings(options, (changes) => page.update({ options: { ...options, ...changes } }))}
    ${select("Strategy", STRATEGIES, strategy, (chosen) => page.update({ strategy: chosen }))}
    ${contrastToggle(page)}
  </section>`;
}
