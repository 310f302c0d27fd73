/** Puts each game that the player finishes in the record, and has the solver mark it. */
import { InputError } from "../../../shell/engine/fault.js";
import { today } from "../../../shell/state/days.js";
import { LinkError, readLink, writeLink } from "../../../shell/state/link.js";
import { variantOf } from "../keeping.js";
import { FinishedGames } from "./games.js";

/** @import {ReviewRequest} from "../../../generated/wordle/types.js" */
/** @import {LinkFormat} from "../../../shell/state/link.js" */
/** @import {TilePage} from "../page.js" */
/** @import {TilePosition} from "../position.js" */
/** @import {FinishedGame, Outcome} from "./games.js" */

/** For so long, an edit corrects the game that was just finished. After that, the record stands. */
const CORRECTION_MS = 120_000;

export class RecordKeeper {
  games = new FinishedGames();
  /** @type {{gameId: string, text: string, id: string, time: number} | null} */
  #last = null;
  #page;
  #link;
  #reviewRequest;

  /**
   * @param {TilePage} page
   * @param {LinkFormat<TilePosition>} link
   * @param {(position: TilePosition) => object | null} reviewRequest
   */
  constructor(page, link, reviewRequest) {
    this.#page = page;
    this.#link = link;
    this.#reviewRequest = reviewRequest;
  }

  get variant() {
    return variantOf(this.#page.view.game, this.#page.position);
  }

  /** @param {Outcome | null} outcome That of the game on the board, if it is over. */
  note(outcome) {
    const { timeline, position, job } = this.#page;
    const { gameId, text } = timeline;
    const last = this.#last?.gameId === gameId ? this.#last : null;
    const isWaiting = job && !job.answer && !job.error;
    if (timeline.author !== "player" || position.dealt || isWaiting || last?.text === text) return;
    if (last && Date.now() - last.time < CORRECTION_MS) this.games.remove(last.id);
    this.#last = null;
    const game = outcome && this.#entryFor(outcome);
    if (!game) return;
    this.games.put(game);
    this.#last = { gameId, text, id: game.id, time: Date.now() };
  }

  /**
   * Null if the record has this game already.
   * @param {Outcome} outcome
   * @returns {FinishedGame | null}
   */
  #entryFor(outcome) {
    const { guesses, answers } = outcome;
    const { position } = this.#page;
    const games = this.games.of(this.variant);
    const same = games.findLast((game) => game.guesses.join() === guesses.join());
    const isPlayedAgain = position.mode === "solve" && same?.day !== today();
    const known = isPlayedAgain ? undefined : same;
    if (known && (known.answers.length || !answers.length)) return null;
    const corrected = games.find(
      (game) => game.day === today() && answers.length && game.answers.join() === answers.join(),
    );
    const rows = guesses.map((word) => ({ word, colors: Array(position.boards).fill("") }));
    const { id, day } = known ?? corrected ?? { id: String(Date.now()), day: today() };
    const link = writeLink(this.#link, {
      ...position,
      mode: /** @type {const} */ ("review"),
      rows: answers.length ? rows : position.rows,
      answer: answers.join(" "),
    });
    return { ...outcome, id, day, variant: this.variant, link };
  }

  /** The work on the latest game that lacks marks. It gives way to the game on the board. */
  marking() {
    const { job } = this.#page;
    if (job && !job.final) return null;
    const game = this.games
      .of(this.variant)
      .findLast(({ answers, marks }) => answers.length && !marks);
    const position = game && this.positionOf(game);
    const request = /** @type {ReviewRequest | null} */ (position && this.#reviewRequest(position));
    return game && request ? { game, job: this.#page.query("marks", request) } : null;
  }

  /** Keep the marks, if the solver has got that far. */
  takeMarks() {
    const { game, job } = this.marking() ?? {};
    const { skill = null, luck = null } = job?.answer ?? {};
    if (game && (skill !== null || job?.error instanceof InputError)) {
      this.games.put({ ...game, marks: { skill, luck } });
    }
  }

  /**
   * Null if a newer release wrote its link.
   * @param {FinishedGame} game
   */
  positionOf({ link }) {
    try {
      return readLink(this.#link, link);
    } catch (error) {
      if (error instanceof LinkError) return null;
      throw error;
    }
  }
}
