/** Playing against the engine, and hiding hints: the choices, and the engine's turns. */
import { html, nothing } from "lit-html";
import { keysOf, segments, select, toggle } from "../../shell/ui/controls.js";

/**
 * @typedef {object} MatchOptions The part of a position that both board games share.
 * @property {string | null} opponent The engine's strength; null while analysing.
 * @property {string} you The player's side against the engine.
 * @property {boolean} hints
 */

/** @typedef {import("../../shell/page.js").Page<any>} Page */

/** Long enough to see one's own move land before the reply. */
const REPLY_DELAY_MS = 400;
const MODES = { analyze: "Analyse", play: "Play the engine" };
const DEFAULT_STRENGTH = "medium";

export class Match {
  #seed = newSeed();
  #turns = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #strengths;
  #sides;

  /**
   * @param {Record<string, string>} strengths Labels by value.
   * @param {Record<string, string>} sides Labels by value; the first is the default.
   */
  constructor(strengths, sides) {
    this.#strengths = strengths;
    this.#sides = sides;
  }

  /**
   * @param {import("../../shell/state/link.js").LinkFields} fields
   * @returns {MatchOptions}
   */
  read(fields) {
    return {
      opponent: fields.choice("vs", ["", ...keysOf(this.#strengths)]) || null,
      you: fields.choice("you", keysOf(this.#sides)),
      hints: fields.choice("hints", ["on", "off"]) === "on",
    };
  }

  /** @param {MatchOptions} options */
  write({ opponent, you, hints }) {
    const isDefaultSide = you === keysOf(this.#sides)[0];
    return { vs: opponent, you: isDefaultSide ? null : you, hints: hints ? null : "off" };
  }

  /**
   * What to ask about a position, besides the position itself.
   * @param {MatchOptions} options
   * @param {boolean} engineMoves
   */
  request({ opponent, hints }, engineMoves) {
    if (engineMoves) return { task: "play", strength: opponent, seed: this.#seed };
    return hints ? {} : { task: "read" };
  }

  /** So that the engine plays the next game differently. */
  reseed() {
    this.#seed = newSeed();
  }

  /**
   * Make the player's move. It and the engine's reply are one step of undo.
   * @param {Page} page
   * @param {object} changes
   */
  move(page, changes) {
    page.update(changes, `turn ${++this.#turns}`);
  }

  /**
   * The advice while the engine is to move. Drawing it also plays the move, once that is known.
   * @param {Page} page
   * @param {(move: number) => object} changesFor
   */
  replyView(page, changesFor) {
    const { job } = page;
    const play = () => {
      if (job?.final && job === page.job)
        page.update(changesFor(job.answer.move), `turn ${this.#turns}`);
    };
    // After an undo the engine waits, or it would wipe out what can be redone.
    const waits = page.timeline.canRedo;
    clearTimeout(this.#timer);
    if (job?.final && !waits) this.#timer = setTimeout(play, REPLY_DELAY_MS - (job.finalMs ?? 0));
    return html`<p class="eyebrow">The engine’s turn</p>
      ${
        waits
          ? html`<button class="button primary" ?disabled=${!job?.final} @click=${play}>Let it move</button>`
          : html`<p class="headline">Thinking…</p>`
      }`;
  }

  /**
   * @param {Page} page
   * @param {string} turn The side to move, which the player takes on starting a match.
   */
  modesView(page, turn) {
    const { opponent } = page.position;
    return segments("Mode", MODES, opponent ? "play" : "analyze", (mode) => {
      if (mode === "analyze") page.update({ opponent: null, hints: true });
      else if (!opponent) page.update({ opponent: DEFAULT_STRENGTH, you: turn, hints: false });
    });
  }

  /** @param {Page} page */
  settingsView(page) {
    const { opponent, you, hints } = page.position;
    const choices = () => [
      select("Strength", this.#strengths, opponent, (level) => page.update({ opponent: level })),
      select("You play", this.#sides, you, (side) => page.update({ you: side })),
    ];
    return html`${opponent ? choices() : nothing}
      ${toggle("Show hints", hints, (on) => page.update({ hints: on }))}`;
  }
}

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
