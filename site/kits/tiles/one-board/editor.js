/** Colouring on one board, where a row starts grey and each tile is then tapped or typed. */
import { toast } from "../../../shell/ui/notices.js";
import { Editor } from "../editor.js";
import { allGrey, isAllGreen, recolored, wholeRows } from "../rows.js";

/** @import {Job} from "../../../shell/engine/engine.js" */

/** @param {import("../position.js").TilePosition} position */
export const winningWord = (position) =>
  wholeRows(position).find(({ colors }) => isAllGreen(colors[0]))?.word;

export class OneBoardEditor extends Editor {
  /** @type {{job: Job | null, guess: string} | null} The guess to explain, for that advice. */
  picked = null;
  /** @type {{job: Job | null, listed: number} | null} How many candidates to list for it. */
  expanded = null;
  /** The position in which the newest row still has default colours that the player has not seen to. */
  #fresh = "";
  #colouring = { text: "", row: 0, tile: 0 };

  /** Whether the newest row's colours are still the defaults. */
  get awaitsColors() {
    return this.#fresh === this.page.timeline.text;
  }

  /** Where the next typed colour goes, while a row is part done. */
  get cursor() {
    const { text, row, tile } = this.#colouring;
    return text === this.page.timeline.text && tile < this.length ? { row, tile } : undefined;
  }

  get takesTyping() {
    return (
      super.takesTyping && (this.active < this.rows.length || !winningWord(this.page.position))
    );
  }

  /** @param {number} index */
  outlivesWord(index) {
    return index < this.rows.length - 1;
  }

  /** @param {string} key */
  press(key) {
    if (key !== "Enter") return super.press(key);
    if (this.draft) toast(`Keep typing: a guess fills all ${this.length} tiles`);
    this.confirm();
    return true;
  }

  /** @param {string} word */
  setWord(word) {
    if (!this.takesTyping) return;
    const { active, rows, length } = this;
    const colors = rows[active]?.colors[0] ?? allGrey(length);
    if (word.length < length || /[gy]/.test(colors)) return super.setWord(word, [colors]);
    // To save taps, a symbol that is green in the same place above starts green.
    const start = [...word].map((symbol, tile) =>
      rows.slice(0, active).some((row) => row.colors[0][tile] === "g" && row.word[tile] === symbol)
        ? "g"
        : "b",
    );
    super.setWord(word, [start.join("")]);
    if (active >= rows.length - 1) this.#fresh = this.page.timeline.text;
  }

  /** @param {string} key Colours the newest row, tile by tile. */
  colorByKey(key) {
    const color = this.colorOf(key);
    const row = this.active - 1;
    if (!color || row < 0) return false;
    const tile = this.cursor?.tile ?? 0;
    this.recolor(row, tile, color);
    const { text } = this.page.timeline;
    this.#colouring = { text, row, tile: tile + 1 };
    this.#fresh = tile + 1 < this.length ? text : "";
    this.page.render();
    return true;
  }

  /**
   * @param {number} index
   * @param {number} tile
   * @param {string} [color] By default, the next.
   */
  recolor(index, tile, color) {
    const colors = recolored(this.rows[index].colors[0], tile, color);
    this.setColors(0, [{ index, colors }], `colour ${index}`);
  }

  /** The newest row's colours are right as they are. */
  confirm() {
    this.#fresh = "";
    this.page.render();
  }
}
