/** Colouring on several boards: which board and row the player's colours go to. */
import { announce } from "../../../shell/ui/notices.js";
import { Editor } from "../editor.js";
import { isAllGreen, recolored, standardColors } from "../rows.js";

/** @import {AdviseRequest} from "../../../generated/multi_wordle/types.js" */

export class BoardsEditor extends Editor {
  /** Colours typed for the target row. They reach the position once the row is whole. */
  typed = "";
  /** The board that the player has chosen to see in practice. */
  watched = 0;
  /** The focus is on this board, or if it is not pinned, on the next that wants colours. */
  #from = 0;
  #pinned = false;
  /** @type {{board: number, index: number} | null} */
  #lastEntered = null;

  /** Colours are entered only in Solve, so this is advice. */
  get #latest() {
    return /** @type {import("../page.js").TilePage<AdviseRequest>} */ (this.page).latest;
  }

  /** @param {number} board */
  state(board) {
    return this.#latest?.answer.boards[board];
  }

  /**
   * A row's colours: as entered, or else as far as they are certain. Null once the board is solved.
   * @param {number} board
   * @param {number} index
   */
  colors(board, index) {
    const { word, colors } = this.rows[index];
    if (colors[board]) return colors[board];
    const state = this.state(board);
    const asked = this.#latest?.request.guesses?.map(([guess]) => guess) ?? [];
    const certain = state?.rows[asked[index] === word ? index : asked.indexOf(word)];
    if (certain) return standardColors(certain);
    return state?.solved ? null : "?".repeat(this.length);
  }

  /**
   * The first row of a board that wants colours, or -1.
   * @param {number} board
   */
  target(board) {
    const state = this.state(board);
    if (state && (state.solved || state.remaining <= 1)) return -1;
    if (this.rows.some(({ colors }) => isAllGreen(colors[board]))) return -1;
    return this.places.find((index) => this.colors(board, index)?.includes("?")) ?? -1;
  }

  get focus() {
    const { boards, sequence } = this.page.position;
    const from = this.#from % boards;
    if (this.#pinned) return from;
    const all = [...Array(boards).keys()];
    if (sequence) return all.find((board) => !this.state(board)?.solved) ?? boards - 1;
    return [...all.slice(from), ...all].find((board) => this.target(board) >= 0) ?? from;
  }

  /** @param {number} board */
  choose(board, pinned = true, typed = "") {
    this.#from = board;
    this.#pinned = pinned;
    this.typed = typed;
    this.page.render();
  }

  /** @param {string} key */
  press(key) {
    const { boards } = this.page.position;
    const color = this.colorOf(key);
    if (color) this.addColor(color);
    else if (key === "Enter") this.typed && this.next();
    else if (key === "ArrowRight") this.choose((this.focus + 1) % boards);
    else if (key === "ArrowLeft") this.choose((this.focus + boards - 1) % boards);
    else return super.press(key);
    return true;
  }

  /** @param {string} color */
  addColor(color) {
    const board = this.focus;
    const index = this.target(board);
    const colors = this.typed + color;
    if (index < 0) return;
    if (colors.length < this.length) return this.choose(board, true, colors);
    this.setColors(board, [{ index, colors }]);
    this.#lastEntered = { board, index };
    this.choose(this.target(board) < 0 ? board + 1 : board, false);
    announce(`Board ${board + 1} entered. Now board ${this.focus + 1}.`);
  }

  /** Finish a half-typed row, and move on. */
  next() {
    const board = this.focus;
    const index = this.target(board);
    if (this.typed && index >= 0)
      this.setColors(board, [{ index, colors: this.#filled(board, index) }]);
    this.choose(board + 1, false);
  }

  /**
   * @param {number} board
   * @param {number} index
   * @param {number} tile
   */
  recolor(board, index, tile) {
    const colors = recolored(this.#filled(board, index), tile);
    this.setColors(board, [{ index, colors }], `colour ${board} ${index}`);
    this.choose(board);
  }

  /**
   * A row's colours as typed so far, then as far as they are certain, and otherwise grey.
   * @param {number} board
   * @param {number} index
   */
  #filled(board, index) {
    const typed = index === this.target(board) ? this.typed : "";
    const known = this.colors(board, index) ?? "?".repeat(this.length);
    return typed + known.slice(typed.length).replaceAll("?", "b");
  }

  /** @param {number} index */
  remove(index) {
    this.#lastEntered = null;
    super.remove(index);
  }

  /** @param {string} word */
  setWord(word) {
    super.setWord(word);
    this.#lastEntered = null;
    if (word.length === this.length) this.choose(0, false);
  }

  /** Take back the last thing typed: a colour, or else a symbol. */
  erase() {
    const entered = this.#lastEntered;
    const reopened = entered && this.rows[entered.index]?.colors[entered.board];
    this.#lastEntered = null;
    if (this.typed) {
      this.choose(this.focus, true, this.typed.slice(0, -1));
    } else if (entered && reopened) {
      this.setColors(entered.board, [{ index: entered.index, colors: "" }]);
      this.choose(entered.board, true, reopened.slice(0, -1));
    } else {
      super.erase();
    }
  }
}
