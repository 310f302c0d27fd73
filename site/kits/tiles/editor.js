/** What the player can do to the board's rows. */
import { announce, toast } from "../../shell/ui/notices.js";
import { openPasteBox, pasteText } from "./paste.js";
import * as rows from "./rows.js";

const PASTE_HINT = "A shared result, or your guesses with their colours";

export class Editor {
  /** The position in which the newest row still has default colours that the player has not seen to. */
  #fresh = "";
  #colouring = { text: "", row: 0, tile: 0 };
  #page;
  #game;

  /**
   * @param {import("./page.js").TilePage} page
   * @param {import("./page.js").TileGame} game
   */
  constructor(page, game) {
    this.#page = page;
    this.#game = game;
  }

  get #rows() {
    return this.#page.position.rows;
  }

  get #length() {
    return this.#game.length(this.#page.position.options);
  }

  /** Whether the newest row's colours are still the defaults. */
  get awaitsColors() {
    return this.#fresh === this.#page.timeline.text;
  }

  /** @param {string} key */
  press(key) {
    const symbol = this.#game.symbolOf(key);
    const active = rows.activeRow(this.#rows);
    if (symbol) {
      this.#setWord(rows.withSymbol(this.#rows, symbol, this.#length), active);
    } else if (key === "Backspace") {
      this.#page.update({ rows: rows.withoutLastSymbol(this.#rows) }, "erase");
    } else if (key === "Enter") {
      if (this.#rows[active]?.word) toast(`Keep typing: a guess fills all ${this.#length} tiles`);
      this.confirm();
    } else {
      return false;
    }
    return true;
  }

  /** @param {string} key Colours the newest row, tile by tile. */
  colorByKey(key) {
    const color = this.#game.colorOf(key);
    const index = rows.activeRow(this.#rows) - 1;
    if (!color || index < 0) return false;
    const tile = this.cursor?.tile ?? 0;
    const colors = [...this.#rows[index].colors].with(tile, color).join("");
    this.#page.update({ rows: rows.recolored(this.#rows, index, colors) }, `colour ${index}`);
    const { text } = this.#page.timeline;
    this.#colouring = { text, row: index, tile: tile + 1 };
    this.#fresh = tile + 1 < this.#length ? text : "";
    this.#page.render();
    return true;
  }

  /** Where the next typed colour goes, while a row is part done. */
  get cursor() {
    const { text, row, tile } = this.#colouring;
    return text === this.#page.timeline.text && tile < this.#length ? { row, tile } : undefined;
  }

  /** The newest row's colours are right as they are. */
  confirm() {
    this.#fresh = "";
    this.#page.render();
  }

  /** @param {string} word */
  play(word) {
    this.#setWord(rows.withWord(this.#rows, word, this.#length), rows.activeRow(this.#rows));
    const board = document.getElementById("board");
    board?.focus({ preventScroll: true });
    if (board && board.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  /**
   * @param {number} index
   * @param {number} tile
   */
  cycle(index, tile) {
    const colors = rows.cycled(this.#rows[index].colors, tile);
    this.#page.update({ rows: rows.recolored(this.#rows, index, colors) }, `colour ${index}`);
  }

  /** @param {number} index */
  retype(index) {
    this.#page.update(
      { rows: this.#rows.with(index, { ...this.#rows[index], word: "" }) },
      `type ${index}`,
    );
    announce(`Type row ${index + 1} again.`);
  }

  /** @param {number} index */
  remove(index) {
    this.#page.update({ rows: this.#rows.toSpliced(index, 1) });
  }

  /** @param {string} text */
  paste(text) {
    pasteText(this.#applyPaste, PASTE_HINT, text);
  }

  openPasteBox() {
    openPasteBox(this.#applyPaste, PASTE_HINT);
  }

  /**
   * @param {rows.Row[]} changed
   * @param {number} index
   */
  #setWord(changed, index) {
    const isNewest = index === changed.length - 1 && !/[gy]/.test(this.#rows[index]?.colors ?? "");
    this.#page.update({ rows: changed }, `type ${index}`);
    if (isNewest && rows.isComplete(changed[index])) this.#fresh = this.#page.timeline.text;
  }

  /** @param {string} paste */
  #applyPaste = async (paste) => {
    const { engine, timeline } = this.#page;
    for (;;) {
      const { text, position } = timeline;
      const guesses = position.rows.map((row) => [
        rows.isComplete(row) ? row.word : null,
        row.colors,
      ]);
      const request = { ...this.#game.request(position.options), task: "read", guesses, paste };
      const read = await engine.solve(request, { giveUp: true });
      // The player may have typed on while the solver was loading.
      if (text !== timeline.text) continue;
      /** @type {{guess: string | null, colors: string | null}[]} */
      const entries = read.rows;
      const pasted = entries.map(({ guess, colors }, index) => ({
        word: guess ?? position.rows[index]?.word ?? "",
        colors: rows.standardColors(colors ?? "b".repeat(this.#length)),
      }));
      const options = read.hard ? { ...position.options, hard: true } : position.options;
      this.#page.update({ rows: pasted, options });
      return;
    }
  };
}
