/** The trainer: a dealt hand, a choice of plays, and its grade. */
import { html, nothing } from "lit-html";
import { keysOf, select } from "../../shell/ui/controls.js";
import { count, number, percent } from "../../shell/ui/format.js";
import { chartFlag, figuresView, leadView, matchUp } from "./advice.js";
import { cardsView, move } from "./board.js";
import { DRILL_NAMES, dealRequest, PLAYS } from "./position.js";
import { Score } from "./score.js";

/** @import {DealtHand, Grade, GradedHand} from "../../generated/blackjack/types.js" */
/** @import {Play, Position} from "./position.js" */

/** @type {Record<Grade["verdict"], string>} */
const VERDICTS = { best: "Right", close: "Very close", miss: "Not this time" };
/** @type {Record<string, Play>} */
const KEYS = { h: "hit", s: "stand", d: "double", p: "split", r: "surrender" };
/** As many hands as Undo can reach. */
const MOST_COUNTED = 250;

export class Trainer {
  #score = new Score();

  /** @param {import("./position.js").BlackjackPage} page */
  constructor(page) {
    this.page = page;
  }

  /** The hand on the table, without its answer. */
  get #dealt() {
    const { position } = this.page;
    return this.page.query("deal", dealRequest(position, position.practice ?? 0)).answer;
  }

  /** A deal counts once, however often it is undone and tried again. */
  get #counted() {
    return String(this.page.timeline.revealed.counted).split(",").filter(Boolean).map(Number);
  }

  /** @param {number[]} deals */
  #saveCounted(deals) {
    this.page.timeline.reveal({ counted: deals.slice(-MOST_COUNTED).join(",") });
  }

  /** @returns {Pick<Position, "practice" | "drill" | "choice">} */
  nextDeal(drill = this.page.position.drill) {
    const practice = this.#score.nextDeal(drill, this.page.position.practice);
    return { practice, drill, choice: "" };
  }

  /** @param {Position["drill"]} [drill] */
  #deal(drill) {
    const deal = this.nextDeal(drill);
    this.page.update(deal);
    // A missed hand that comes round again counts again.
    const others = this.#counted.filter((practice) => practice !== deal.practice);
    if (others.length < this.#counted.length) this.#saveCounted(others);
  }

  /** @param {Play} choice */
  async #choose(choice) {
    const { page } = this;
    const { practice, drill, choice: earlier } = page.position;
    if (practice === null || earlier || !this.#dealt?.actions.includes(choice)) return;
    page.update({ choice });
    if (this.#counted.includes(practice)) return;
    this.#saveCounted([...this.#counted, practice]);
    // Asked apart from the page's own request, which moving on would cancel.
    const { grade } = await page.engine.solve({ ...dealRequest(page.position, practice), choice });
    this.#score.record({ practice, drill }, grade);
    page.render();
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key was used.
   */
  press(key) {
    if (/^(Enter|n)$/i.test(key)) this.#deal();
    else if (Object.hasOwn(KEYS, key.toLowerCase())) this.#choose(KEYS[key.toLowerCase()]);
    else return false;
    return true;
  }

  /** @param {DealtHand | GradedHand} answer */
  adviceView(answer) {
    if ("grade" in answer) {
      return leadView(
        matchUp(answer),
        VERDICTS[answer.grade.verdict],
        answer.reason,
        chartFlag(answer),
      );
    }
    const { practice, drill } = this.page.position;
    const isRepeat = this.#score.tally.missed.some((miss) => miss.practice === practice);
    return leadView(isRepeat ? "Once more" : DRILL_NAMES[drill], "Your play", answer.reason);
  }

  boardView() {
    const { page } = this;
    const { choice } = page.position;
    const deal = this.#dealt;
    /** @param {Play} play */
    const playView = (play) => html`<button data-play=${play} aria-pressed=${play === choice}
      aria-disabled=${choice !== "" || !deal?.actions.includes(play)}
      @click=${() => this.#choose(play)}>${PLAYS[play]}</button>`;
    return html`<div class="felt">
        <div class="place"><span class="eyebrow">Dealer</span>${cardsView(deal?.dealer ?? "", 1)}</div>
        <div class="place"><span class="eyebrow">You</span>${cardsView(deal?.hand ?? "", 2)}</div>
      </div>
      <div class="choices" role="group" aria-label="Your play">
        ${keysOf(PLAYS).map(playView)}
        <button class="button ${choice ? "primary" : ""}" @click=${() => this.#deal()}>${choice ? "Next hand" : "Skip"}</button>
      </div>`;
  }

  drillView() {
    return select("Deal", DRILL_NAMES, this.page.position.drill, (drill) => this.#deal(drill));
  }

  scoreCard() {
    const { page } = this;
    const { hands, best, cost, missed } = this.#score.tally;
    const figures = [
      ["Hands", number(hands)],
      ["Best play", hands ? percent(best / hands) : "–"],
      ["Cost a hand", hands ? `${number((100 * cost) / hands, 2)}%` : "–"],
      ["To repeat", missed.length],
    ];
    const clear = () => {
      this.#score.clear();
      page.render();
    };
    const restore = () => {
      this.#score.restore();
      page.render();
    };
    const { cleared } = this.#score;
    return html`<section class="card score">
      <h2>Your record</h2>
      ${figuresView(figures)}
      ${hands ? move("Clear the record", clear, true) : nothing}
      ${cleared.hands ? html`<button class="link" @click=${restore}>Put back the ${count(cleared.hands, "hand")} that you cleared</button>` : nothing}
    </section>`;
  }
}
