/** What the player can do to the board's rows. */
import { announce, toast } from "../ui/notices.js";
import { openPasteBox, pasteText } from "./paste.js";
import * as rows from "./rows.js";

const PASTE_HINT = "A shared result, or your guesses with their colours";

export class Editor {
  /** The position in which the last word was completed, before any tile of it was tapped. */
  #fresh = "";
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
    } else if (/^[1-9]$/.test(key) && Number(key) <= this.#length && active > 0) {
      this.cycle(active - 1, Number(key) - 1);
    } else {
      return false;
    }
    return true;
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
