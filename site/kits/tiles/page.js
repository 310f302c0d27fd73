/** The page of a tile game. The game describes itself and names its layouts; this does the rest. */
import { html } from "lit-html";
import { setHighContrast, settings } from "../../shell/state/settings.js";
import { segments, toggle } from "../../shell/ui/controls.js";
import { tileKeeping } from "./keeping.js";
import { linkFormat, unusual } from "./position.js";
import { newPractice } from "./practice.js";
import { inForceView } from "./views/in-force.js";

/** @import {Tasks as ManyBoardTasks} from "../../generated/multi_wordle/types.js" */
/** @import {Tasks as OneBoardTasks} from "../../generated/wordle/types.js" */
/** @import {Game, Page} from "../../shell/page.js" */
/** @import {Editor} from "./editor.js" */
/** @import {TilePosition, TileRules} from "./position.js" */

/** @typedef {[...OneBoardTasks, ...ManyBoardTasks]} Tasks Every tile game's differ from these only in its options. */

/**
 * @template [Options=object]
 * @typedef {object} TileLook What a tile game's page has beyond its rules.
 * @property {Layout} [one] A page downloads only the layouts that it names.
 * @property {Layout} [many]
 * @property {string} noun
 * @property {(position: TilePosition) => string} example
 * @property {Record<string, string>} colorKeys The colour that each key types.
 * @property {string[]} keyboard Its rows. One is left out where its first symbol is not in play.
 * @property {(options: Options, change: (changes: Partial<Options>) => void, page: TilePage) => unknown} settings
 * @property {(word: string) => string} [dictionary] Where to look a word up, if it has a meaning.
 * @property {(page: TilePage, draft: string) => unknown} [draftHint] What to say under the board
 *   while a guess is half typed.
 */

/** @typedef {TileRules & TileLook} TileGame */

/**
 * @template {Editor} [Own=Editor]
 * @typedef {{game: TileGame, editor: Own, options: {}, startAfresh(): void}} TileView
 *   `options` are for a request. `startAfresh` drops the last game's focus and half-typed colours.
 */

/**
 * @template {object} [Request=Tasks[number]["request"]]
 * @template {Editor} [Own=Editor]
 * @typedef {Omit<Page<TilePosition, TileView<Own>, Tasks, Request>, never>} TilePage Only its
 *   public side, so that one mode's page will do for code that serves them all.
 */

/**
 * @template {object} Request
 * @template {Editor} Own
 * @typedef {Pick<Game<TilePosition, TileView<Own>, Tasks, Request>,
 *   "request" | "subject" | "advice" | "board" | "details" | "onKey" | "onPaste">} Mode
 */

/**
 * How the game looks on one board, or on many.
 * @typedef {object} Layout
 * @property {typeof Editor} Editor
 * @property {Partial<Record<TilePosition["mode"], object>>} modes Each is a `Mode` for that editor.
 * @property {(page: TilePage) => unknown} settings
 */

const MODE_NAMES = { solve: "Solve", review: "Review", practice: "Practice" };

/**
 * @template {object} Options
 * @param {TileRules<Options>} rules
 * @param {TileLook<Options>} look
 * @returns {Game<TilePosition, TileView, Tasks, Tasks[number]["request"]>}
 */
export function tilePage(rules, look) {
  const { one, many } = look;
  // From here on, the options are only handed back to the game.
  const game = /** @type {TileGame} */ (/** @type {unknown} */ ({ ...rules, ...look }));
  /** @param {TilePosition} position */
  const layoutOf = ({ boards }) => /** @type {Layout} */ (boards > 1 ? many : one);
  /** @param {TilePosition} position */
  const modeOf = (position) =>
    /** @type {Mode<Tasks[number]["request"], Editor>} */ (layoutOf(position).modes[position.mode]);
  return {
    link: linkFormat(game),
    keeping: tileKeeping(game),
    example: game.example,
    view(page) {
      /** @type {Map<Layout, Editor>} */
      const editors = new Map();
      const startAfresh = () => {
        for (const layout of [one, many])
          if (layout) editors.set(layout, new layout.Editor(page, game));
      };
      startAfresh();
      return {
        game,
        startAfresh,
        get editor() {
          return /** @type {Editor} */ (editors.get(layoutOf(page.position)));
        },
        get options() {
          return Object.fromEntries(unusual(game, page.position.options));
        },
      };
    },
    onChange({ timeline, view }, before) {
      if (before && before.gameId !== timeline.gameId) view.startAfresh();
    },
    request: (position, view) => modeOf(position).request(position, view),
    subject: (position) =>
      [
        position.mode,
        position.boards,
        position.length,
        modeOf(position).subject?.(position),
      ].join(),
    reset: (position) =>
      position.mode === "practice"
        ? { ...position, practice: newPractice() }
        : { ...position, rows: [], answer: "" },
    modes: (page) => modesView(page, layoutOf(page.position)),
    advice: (page) => [inForceView(page), modeOf(page.position).advice(page)],
    board: (page) => modeOf(page.position).board(page),
    details: (page) => modeOf(page.position).details(page),
    settings: (page) => settingsView(page, layoutOf(page.position)),
    onKey: (page, key) => modeOf(page.position).onKey?.(page, key) ?? false,
    onPaste: (page, text) => modeOf(page.position).onPaste?.(page, text),
  };
}

/**
 * @param {TilePage} page
 * @param {Layout} layout
 */
function modesView(page, { modes }) {
  const names = Object.entries(MODE_NAMES).filter(([mode]) => mode in modes);
  const offered = /** @type {typeof MODE_NAMES} */ (Object.fromEntries(names));
  return segments("Mode", offered, page.position.mode, (mode) =>
    page.timeline.switchTo(inMode(mode)),
  );
}

/**
 * Go to the game of another size. Practice stays practice, and the other modes become Solve.
 * @param {TilePage} page
 * @param {Partial<TilePosition>} size
 */
export function switchSize(page, size) {
  const mode = page.position.mode === "practice" ? "practice" : "solve";
  page.timeline.switchTo({ ...size, ...inMode(mode) });
}

/** @param {TilePosition["mode"]} mode */
function inMode(mode) {
  return mode === "practice" ? { mode, practice: newPractice() } : { mode };
}

/**
 * @param {TilePage} page
 * @param {Layout} layout
 */
function settingsView(page, layout) {
  const { options } = page.position;
  return html`
    ${page.view.game.settings(options, (changes) => page.update({ options: { ...options, ...changes } }), page)}
    ${layout.settings(page)}
    ${toggle("High-contrast colours", settings.highContrast, (on) => {
      setHighContrast(on);
      page.render();
    })}
  `;
}
