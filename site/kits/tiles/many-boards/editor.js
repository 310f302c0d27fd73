/** Colouring on several boards: which board and row the player's colours go to. */
import { announce } from "../../../shell/ui/notices.js";
import { Editor } from "../editor.js";
import { isAllGreen, isColored, recolored, standardColors, typedColors } from "../rows.js";

/** @import {AdviseRequest} from "../../../generated/multi_wordle/types.js" */
/** @import {Row} from "../rows.js" */

export class BoardsEditor extends Editor {
  /** The board that the player has chosen to see in practice or in a review. */
  watched = 0;
  /** The focus is on this board, or if it is not pinned, on the next that needs the player. */
  #from = 0;
  #pinned = false;

  /** Colours are entered only in Solve, where the answer is advice. */
  get #solving() {
    const page = /** @type {import("../page.js").TilePage<AdviseRequest>} */ (this.page);
    return page.position.mode === "solve" ? page : null;
  }

  get boards() {
    return [...Array(this.page.position.boards).keys()];
  }

  /** @param {number} board */
  state(board) {
    return this.#solving?.latest?.answer.boards[board];
  }

  /**
   * A row's colours: as entered, and beyond that as far as they are certain. Null once the board is solved.
   * @param {number} board
   * @param {number} index
   */
  colors(board, index) {
    const { word, colors } = this.rows[index];
    if (isColored(colors[board])) return colors[board];
    const state = this.state(board);
    const unknown = "?".repeat(this.length);
    const asked = this.#solving?.latest?.request.guesses?.map(([guess]) => guess) ?? [];
    const given = state?.rows[asked[index] === word ? index : asked.indexOf(word)];
    const certain = given && standardColors(given);
    if (!colors[board]) return certain || (state?.solved ? null : unknown);
    const typed = typedColors(colors[board]);
    return typed + (certain?.includes("?") ? certain : unknown).slice(typed.length);
  }

  /**
   * Whether the player has yet to finish a row's colours.
   * @param {number} board
   * @param {number} index
   */
  wantsColors(board, index) {
    const entered = this.rows[index].colors[board];
    return entered ? !isColored(entered) : Boolean(this.colors(board, index)?.includes("?"));
  }

  /**
   * The first row of a board that wants colours, or -1.
   * @param {number} board
   */
  target(board) {
    const begun = this.places.find((index) => this.rows[index].colors[board].includes("?"));
    if (begun !== undefined) return begun;
    const state = this.state(board);
    if ((state && (state.solved || state.remaining <= 1)) || this.winningRow(board) >= 0) return -1;
    return this.places.find((index) => this.wantsColors(board, index)) ?? -1;
  }

  /**
   * The row that was entered as all green, or -1.
   * @param {number} board
   */
  winningRow(board) {
    return this.rows.findIndex(({ colors }) => isAllGreen(colors[board]));
  }

  /**
   * The row that must have solved a board if its colours are right, or -1. It awaits the player's word.
   * @param {number} board
   */
  assumedRow(board) {
    const state = this.state(board);
    if (!state?.assumed || this.target(board) >= 0 || this.winningRow(board) >= 0) return -1;
    return this.places[state.rows.length - 1] ?? -1;
  }

  /** @param {number} board */
  #isDone(board) {
    return this.winningRow(board) >= 0;
  }

  /** In a sequence, the boards after the first unsolved one are still hidden. */
  get inSight() {
    const { boards } = this;
    const open = boards.findIndex((board) => !this.#isDone(board));
    return this.page.position.sequence && open >= 0 ? boards.slice(0, open + 1) : boards;
  }

  get focus() {
    const { inSight } = this;
    const from = this.#from % this.page.position.boards;
    if (this.#pinned) return from;
    if (this.page.position.sequence) return inSight.length - 1;
    /** @param {number} board */
    const needsPlayer = (board) => this.target(board) >= 0 || this.assumedRow(board) >= 0;
    return [...inSight.slice(from), ...inSight].find(needsPlayer) ?? from;
  }

  get shownBoard() {
    return this.#solving ? this.focus : this.watched % this.page.position.boards;
  }

  /** The row that the next colour goes to, or -1. None is coloured while a word is being typed. */
  get coloring() {
    return this.rows[this.active] ? -1 : this.target(this.focus);
  }

  /** Whether advice would rest on a turn that is not entered yet. Any one board is enough. */
  get isWaiting() {
    const newest = this.rows[this.places.at(-1) ?? -1];
    const isEntered = newest?.colors.some((colors) => colors && !isAllGreen(colors));
    const isWanted = this.inSight.some((board) => this.target(board) >= 0);
    return Boolean(this.begun) || (isWanted && (this.page.position.sequence || !isEntered));
  }

  /**
   * @param {number} board
   * @param {boolean} [pinned]
   */
  choose(board, pinned = true) {
    this.#from = board;
    this.#pinned = pinned;
    this.page.render();
  }

  /** @param {number} board */
  watch(board) {
    this.watched = board;
    this.page.render();
  }

  /** After an edit, an undo or a reload, the focus goes to the row that is half coloured. */
  followEdit() {
    const { begun } = this;
    if (begun && !this.rows[begun.index].colors[this.focus].includes("?"))
      this.choose(begun.board, false);
  }

  /** @param {string} key A symbol or Backspace. */
  type(key) {
    return super.press(key);
  }

  /** @param {string} key */
  press(key) {
    const { boards } = this.page.position;
    const color = this.colorOf(key);
    if (color) this.addColor(color);
    else if (key === "Enter") this.begun && this.next();
    else if (key === "ArrowRight") this.choose((this.focus + 1) % boards);
    else if (key === "ArrowLeft") this.choose((this.focus + boards - 1) % boards);
    else return super.press(key);
    return true;
  }

  /** @param {string} color */
  addColor(color) {
    const { focus: board, coloring: index } = this;
    if (index < 0) return;
    this.typeColor(board, index, color);
    if (isColored(this.rows[index].colors[board])) this.#moveOnFrom(board);
    else this.choose(board);
  }

  /** The rest of the row that is being coloured is grey, but for what is certain. */
  fillGrey() {
    const { focus: board, coloring: index } = this;
    if (index < 0) return;
    this.setColors(board, [{ index, colors: this.#filled(board, index) }]);
    this.#moveOnFrom(board);
  }

  /** Finish a half-typed row, or skip the board. */
  next() {
    const { focus, coloring } = this;
    if (typedColors(this.rows[coloring]?.colors[focus] ?? "")) this.fillGrey();
    else this.choose(focus + 1, false);
  }

  /** @param {number} board */
  #moveOnFrom(board) {
    this.choose(board, false);
    announce(`Board ${board + 1} entered. Now board ${this.focus + 1}.`);
  }

  /**
   * @param {number} board
   * @param {number} index
   * @param {boolean} isSolved If not, the row asks for its colours.
   */
  setSolved(board, index, isSolved) {
    this.setColors(board, [{ index, colors: (isSolved ? "g" : "?").repeat(this.length) }]);
    this.choose(board, !isSolved);
  }

  /**
   * @param {number} board
   * @param {number} index
   * @param {number} tile
   */
  recolor(board, index, tile) {
    const colors = recolored(this.#filled(board, index), tile);
    this.setColors(board, [{ index, colors }], `colour ${board} ${index} ${tile}`);
    this.choose(board);
  }

  /**
   * @param {number} board
   * @param {number} index
   */
  #filled(board, index) {
    return (this.colors(board, index) ?? "").replaceAll("?", "b").padEnd(this.length, "b");
  }

  /** @param {string} word A board's one candidate turns green there as it is played. */
  setWord(word) {
    const colors = [...(this.rows[this.active]?.colors ?? this.boards.map(() => ""))];
    const states = this.#solving?.answer?.boards ?? [];
    for (const board of this.inSight) {
      const { remaining, solved, candidates } = states[board] ?? {};
      const isSure = remaining === 1 && !solved && candidates[0].answer === word;
      if (isSure && !this.rows[this.active + 1]) colors[board] ||= "g".repeat(this.length);
    }
    super.setWord(word, colors);
    if (word.length === this.length) this.choose(0, false);
  }

  /**
   * Another word in its place would not have solved the same board.
   * @param {Row} row
   * @param {string} word
   */
  shortened(row, word) {
    const wasWhole = this.#solving && row.word.length === this.length;
    return { word, colors: row.colors.map((text) => (wasWhole && isAllGreen(text) ? "" : text)) };
  }
}
