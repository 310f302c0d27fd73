/** Colouring on one board, where a row has no colours until its tiles are tapped or typed. */
import { announce, toast } from "../../../shell/ui/notices.js";
import { Editor } from "../editor.js";
import { isAllGreen, isColored, recolored, typedColors, wholeRows } from "../rows.js";

/** @import {Job} from "../../../shell/engine/engine.js" */

/** @param {import("../position.js").TilePosition} position */
export const winningWord = (position) =>
  wholeRows(position).find(({ colors }) => isAllGreen(colors[0]))?.word;

export class OneBoardEditor extends Editor {
  /** @type {{job: Job | null, guess: string} | null} The guess to explain, for that advice. */
  picked = null;
  /** @type {{job: Job | null, listed: number} | null} How many candidates to list for it. */
  expanded = null;

  /** The first whole row that lacks colours, or -1. */
  get waiting() {
    return this.places.find((index) => !isColored(this.rows[index].colors[0])) ?? -1;
  }

  /** Where the next typed colour goes, unless a word is being typed. */
  get cursor() {
    const row = this.waiting;
    if (row < 0 || this.rows[this.active]) return undefined;
    return { row, tile: typedColors(this.rows[row].colors[0]).length };
  }

  get takesTyping() {
    return (
      super.takesTyping && (this.active < this.rows.length || !winningWord(this.page.position))
    );
  }

  /**
   * A row's colours, with ? for those that it lacks. To save taps, a symbol that is green in the
   * same place above starts green.
   * @param {number} index
   */
  colors(index) {
    const { word, colors } = this.rows[index];
    if (isColored(colors[0]) || word.length < this.length) return colors[0];
    const [typed, above] = [typedColors(colors[0]), this.rows.slice(0, index)];
    /** @param {number} tile */
    const isGreenAbove = (tile) =>
      above.some((row) => row.colors[0][tile] === "g" && row.word[tile] === word[tile]);
    return [...word].map((_, tile) => typed[tile] ?? (isGreenAbove(tile) ? "g" : "?")).join("");
  }

  /** @param {number} index */
  outlivesWord(index) {
    // A pasted grid's last row is worth keeping, and a row that is being taken back is not.
    const isPasted = this.page.position.mode === "review" && super.outlivesWord(index);
    return isPasted || index < this.rows.length - 1;
  }

  /** @param {string} key */
  press(key) {
    if (key !== "Enter") return super.press(key);
    const { cursor, draft } = this;
    // In the game, Enter follows every word, so it cannot mean that a row is all grey.
    if (draft) toast(`Keep typing: a guess fills all ${this.length} tiles`);
    else if (cursor?.tile) this.fillGrey(cursor.row);
    return true;
  }

  /** @param {string} word */
  setWord(word) {
    super.setWord(word);
    const isAsking = word.length === this.length && this.page.position.mode === "solve";
    if (isAsking && this.waiting >= 0) announce(`Now colour row ${this.waiting + 1}.`);
  }

  /** @param {string} key Colours the row that is waiting, or else the newest, tile by tile. */
  colorByKey(key) {
    const color = this.colorOf(key);
    const row = this.waiting < 0 ? this.active - 1 : this.waiting;
    if (!color || row < 0) return false;
    this.typeColor(0, row, color);
    return true;
  }

  /**
   * The first tap on a row also makes its other tiles grey.
   * @param {number} index
   * @param {number} tile
   */
  recolor(index, tile) {
    const colors = recolored(this.#filled(index), tile);
    this.setColors(0, [{ index, colors }], `colour ${index} ${tile}`);
  }

  /** @param {number} index */
  fillGrey(index) {
    this.setColors(0, [{ index, colors: this.#filled(index) }]);
  }

  /** @param {number} index */
  #filled(index) {
    return this.colors(index).replaceAll("?", "b").padEnd(this.length, "b");
  }
}
