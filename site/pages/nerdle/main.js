import { html } from "lit-html";
import { boardsPage } from "../../kits/tile-boards/page.js";
import { tilePage } from "../../kits/tiles/page.js";
import { startPage } from "../../shell/page.js";
import { select, toggle } from "../../shell/ui/controls.js";

/** @type {Record<string, string>} Labels by the link fragment that opens each. */
const SIZES = {
  "length=5": "Micro (5)",
  "length=6": "Mini (6)",
  "length=7": "Midi (7)",
  "length=8": "Classic (8)",
  "length=10": "Maxi (10)",
  "length=8&boards=2": "Bi-Nerdle",
  "length=6&boards=2": "Mini Bi-Nerdle",
  "length=8&boards=4": "Four boards",
};

/** @type {Record<string, string>} */
const ALIASES = { x: "*", "×": "*", "÷": "/", "−": "-", s: "²", c: "³" };
/** @type {Record<string, string>} */
const COLOR_KEYS = { b: "b", p: "y", y: "y", g: "g" };
const SYMBOLS = /^[0-9+\-*/=()²³]*$/;

/** @type {import("../../kits/tiles/page.js").TileGame} */
const NERDLE = {
  noun: "equation",
  example: "guesses=48-32=16:bpbbggbb",
  symbols: SYMBOLS,
  symbolOf(key) {
    const symbol = ALIASES[key.toLowerCase()] ?? key;
    return symbol.length === 1 && SYMBOLS.test(symbol) ? symbol : null;
  },
  colorOf: (key) => COLOR_KEYS[key.toLowerCase()] ?? null,
  length: ({ length }) => length,
  keyboard: ({ length }) => ["1234567890", ...(length === 10 ? ["()²³"] : []), "+-*/="],
  draftHint: (page, guess) =>
    page.query("calculator", { task: "calculate", guess }).answer?.reason ?? "…",
  readOptions: (fields) => ({
    length: Number(fields.choice("length", ["8", "5", "6", "7", "10"])),
    commutative: fields.choice("commutative", ["1", "0"]) === "1",
  }),
  request: ({ length, commutative }) => ({
    length: length === 8 ? undefined : length,
    commutative: commutative ? undefined : false,
  }),
  settings({ length, commutative }, change, page) {
    const size = `length=${length}${page.position.boards ? `&boards=${page.position.boards}` : ""}`;
    const open = (/** @type {string} */ chosen) =>
      page.open(`${chosen}&commutative=${Number(commutative)}`);
    return html`
      ${select("Game", { ...SIZES, [size]: SIZES[size] ?? "From the link" }, size, open)}
      ${toggle("Commutative answers", commutative, (on) => change({ commutative: on }))}
    `;
  },
};

const single = tilePage(NERDLE);
const several = boardsPage(NERDLE, ["1", "2", "4"]);

/**
 * One address serves both kinds of page. Only a position with several boards has `boards`.
 * @param {any} position
 * @returns {import("../../shell/page.js").Game<any>}
 */
const kindOf = (position) => (position.boards ? several : single);

startPage({
  link: {
    read: (fields) =>
      (fields.choice("boards", ["1", "2", "4"]) === "1" ? single : several).link.read(fields),
    write: (position) => ({
      ...kindOf(position).link.write(position),
      commutative: position.options.commutative ? null : 0,
    }),
  },
  example: NERDLE.example,
  request: (position) => kindOf(position).request(position),
  reset: (position) => kindOf(position).reset?.(position),
  modes: (page) => kindOf(page.position).modes?.(page),
  advice: (page) => kindOf(page.position).advice(page),
  board: (page) => kindOf(page.position).board(page),
  details: (page) => kindOf(page.position).details(page),
  settings: (page) => kindOf(page.position).settings?.(page),
  onKey: (page, key) => kindOf(page.position).onKey?.(page, key) ?? false,
  onPaste: (page, text) => kindOf(page.position).onPaste?.(page, text),
});
