/** What the player can do to the turns, and which board and row their colours go to. */

import { announce } from "../../shell/ui/notices.js";
import { cycled, MAX_ROWS, standardColors } from "../tiles/rows.js";

/** @typedef {import("./link.js").Turn} Turn */

/**
 * @typedef {object} BoardState As the solver gives it.
 * @property {boolean} solved
 * @property {number} remaining
 * @property {import("../tiles/lists.js").Candidate[]} candidates
 * @property {string[]} rows With ? for a tile that is not certain.
 * @property {number[]} missing
 * @property {import("../tiles/advice.js").Fix[]} [fixes]
 */

export class BoardsEditor {
  /** Colours typed for the target row. They reach the position once the row is whole. */
  typed = "";
  /** The focus is on this board, or if it is not pinned, on the next that wants colours. */
  #from = 0;
  #pinned = false;
  /** @type {{board: number, turn: number} | null} */
  #lastEntered = null;
  /** The latest states, kept through the moment that the solver takes to answer a change. */
  #seen = { words: /** @type {string[]} */ ([]), states: /** @type {BoardState[]} */ ([]) };
  #page;
  #game;

  /**
   * @param {import("./page.js").BoardsPage} page
   * @param {import("../tiles/page.js").TileGame} game
   */
  constructor(page, game) {
    this.#page = page;
    this.#game = game;
  }

  get #turns() {
    return this.#page.position.turns;
  }

  get length() {
    return this.#game.length(this.#page.position.options);
  }

  /** The turn that takes typing: the first that lacks letters, or a new one. */
  get active() {
    const index = this.#turns.findIndex((turn) => turn.word.length < this.length);
    return index < 0 ? this.#turns.length : index;
  }

  /** Where each of the solver's rows stands among the turns. */
  get places() {
    return this.#turns.flatMap((turn, index) => (turn.word.length === this.length ? [index] : []));
  }

  /** @param {number} board */
  state(board) {
    const states = this.#page.answer?.boards;
    if (states?.[0].missing && states !== this.#seen.states) {
      this.#seen = { words: this.places.map((index) => this.#turns[index].word), states };
    }
    const fits = this.#seen.states.length === this.#page.position.boards;
    return fits ? this.#seen.states[board] : undefined;
  }

  /**
   * A row's colours: as entered, or else as far as they are certain. Null once the board is solved.
   * @param {number} board
   * @param {number} turn
   */
  colors(board, turn) {
    const { word, colors } = this.#turns[turn];
    const state = this.state(board);
    const row = this.#seen.words[turn] === word ? turn : this.#seen.words.indexOf(word);
    if (colors[board]) return colors[board];
    if (state?.rows[row]) return standardColors(state.rows[row]);
    return state?.solved ? null : "?".repeat(this.length);
  }

  /**
   * The first row of a board that wants colours, or -1.
   * @param {number} board
   */
  target(board) {
    const state = this.state(board);
    if (state && (state.solved || state.remaining <= 1)) return -1;
    if (this.#turns.some((turn) => /^g+$/.test(turn.colors[board] ?? ""))) return -1;
    return this.places.find((turn) => this.colors(board, turn)?.includes("?")) ?? -1;
  }

  get focus() {
    const { boards, sequence } = this.#page.position;
    const from = this.#from % boards;
    if (this.#pinned) return from;
    const all = [...Array(boards).keys()];
    if (sequence) return all.find((board) => !this.state(board)?.solved) ?? boards - 1;
    return [...all.slice(from), ...all].find((board) => this.target(board) >= 0) ?? from;
  }

  /**
   * @param {number} board
   * @param {boolean} [pinned]
   */
  choose(board, pinned = true) {
    this.#from = board;
    this.#pinned = pinned;
    this.typed = "";
    this.#page.render();
  }

  /** @param {string} key */
  press(key) {
    const { boards } = this.#page.position;
    const symbol = this.#game.symbolOf(key);
    const color = this.#game.colorOf(key);
    if (symbol) this.#setWord((this.#turns[this.active]?.word ?? "") + symbol);
    else if (color) this.addColor(color);
    else if (key === "Backspace") this.#erase();
    else if (key === "Enter") this.typed && this.next();
    else if (key === "ArrowRight") this.choose((this.focus + 1) % boards);
    else if (key === "ArrowLeft") this.choose((this.focus + boards - 1) % boards);
    else return false;
    return true;
  }

  /** @param {string} word */
  play(word) {
    this.#setWord(word);
    const board = document.getElementById("board");
    board?.focus({ preventScroll: true });
    if (board && board.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  /** @param {string} color */
  addColor(color) {
    const board = this.focus;
    const turn = this.target(board);
    const typed = this.typed + color;
    if (turn < 0) return;
    if (typed.length < this.length) {
      this.choose(board);
      this.typed = typed;
      return;
    }
    this.setColors(board, [{ turn, colors: typed }]);
    this.#lastEntered = { board, turn };
    this.choose(this.target(board) < 0 ? board + 1 : board, false);
    announce(`Board ${board + 1} entered. Now board ${this.focus + 1}.`);
  }

  /** Finish a half-typed row with what is certain and grey, and move on. */
  next() {
    const board = this.focus;
    const turn = this.target(board);
    if (this.typed && turn >= 0) {
      this.setColors(board, [
        { turn, colors: this.typed + this.#filled(board, turn).slice(this.typed.length) },
      ]);
    }
    this.choose(board + 1, false);
  }

  /**
   * @param {number} board
   * @param {number} turn
   * @param {number} tile
   */
  cycle(board, turn, tile) {
    const typed = turn === this.target(board) ? this.typed : "";
    const colors = cycled(typed + this.#filled(board, turn).slice(typed.length), tile);
    this.setColors(board, [{ turn, colors }], `colour ${board} ${turn}`);
    this.choose(board);
  }

  /**
   * @param {number} board
   * @param {{turn: number, colors: string | null}[]} changes
   * @param {string} [gesture]
   */
  setColors(board, changes, gesture) {
    const turns = changes.reduce(
      (all, { turn, colors }) =>
        all.with(turn, { ...all[turn], colors: all[turn].colors.with(board, colors) }),
      this.#turns,
    );
    this.#page.update({ turns }, gesture);
  }

  /** @param {number} turn */
  retype(turn) {
    this.#page.update(
      { turns: this.#turns.with(turn, { ...this.#turns[turn], word: "" }) },
      `type ${turn}`,
    );
  }

  /** @param {number} turn */
  remove(turn) {
    this.#lastEntered = null;
    this.#page.update({ turns: this.#turns.toSpliced(turn, 1) });
  }

  /**
   * @param {number} board
   * @param {number} turn
   */
  #filled(board, turn) {
    return (this.colors(board, turn) ?? "?".repeat(this.length)).replaceAll("?", "b");
  }

  /** @param {string} word */
  #setWord(word) {
    const { active } = this;
    if (active >= MAX_ROWS) return;
    const colors = this.#turns[active]?.colors ?? Array(this.#page.position.boards).fill(null);
    this.#page.update(
      { turns: this.#turns.toSpliced(active, 1, { word, colors }) },
      `type ${active}`,
    );
    this.#lastEntered = null;
    if (word.length === this.length) this.choose(0, false);
  }

  /** Take back the last thing typed: a colour, or else a symbol. */
  #erase() {
    const entered = this.#lastEntered;
    const reopened = entered && this.#turns[entered.turn]?.colors[entered.board];
    this.#lastEntered = null;
    if (this.typed) {
      this.typed = this.typed.slice(0, -1);
      this.#page.render();
    } else if (entered && reopened) {
      this.setColors(entered.board, [{ turn: entered.turn, colors: null }]);
      this.choose(entered.board);
      this.typed = reopened.slice(0, -1);
    } else {
      const index = this.#turns[this.active]?.word ? this.active : this.active - 1;
      const turn = this.#turns[index];
      if (!turn) return;
      const word = turn.word.slice(0, -1);
      const isGone = !word && !turn.colors.some(Boolean);
      this.#page.update(
        { turns: this.#turns.toSpliced(index, 1, ...(isGone ? [] : [{ ...turn, word }])) },
        "erase",
      );
    }
  }
}
