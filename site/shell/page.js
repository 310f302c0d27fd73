/** The frame of every solver's page. A game supplies its link format, its request and its views. */
import { html, noChange, nothing, render } from "lit-html";
import { Engine } from "./engine/engine.js";
import { InputError } from "./engine/fault.js";
import { Queries } from "./engine/queries.js";
import { serveHost } from "./host.js";
import { keepOffline, watchReleases } from "./offline.js";
import { readLink } from "./state/link.js";
import { Timeline } from "./state/timeline.js";
import "./state/settings.js";
import { listenForInput } from "./ui/input.js";
import { announce } from "./ui/notices.js";
import { faultView, statusView } from "./ui/status.js";
import { toolbarView } from "./ui/toolbar.js";

/** @typedef {import("./engine/engine.js").Job} Job */

/**
 * @template Position
 * @typedef {object} Game
 * @property {import("./state/link.js").LinkFormat<Position>} link
 * @property {string} example The fragment that "Try an example" opens.
 * @property {(position: Position) => object | null} request Null if there is nothing to ask yet.
 * @property {(position: Position) => Position} [reset] What "New" keeps; by default, nothing.
 * @property {(page: Page<Position>) => unknown} [modes] Tabs above the advice.
 * @property {(page: Page<Position>) => unknown} advice The move and its reason.
 * @property {(page: Page<Position>) => unknown} board
 * @property {(page: Page<Position>) => unknown} details
 * @property {(page: Page<Position>) => unknown} [settings]
 * @property {(page: Page<Position>, key: string) => boolean} [onKey] A key pressed outside any
 *   field. Returns whether it was used.
 * @property {(page: Page<Position>, text: string) => void} [onPaste] Likewise, pasted text.
 */

const MAIN = "main";

/** @template Position */
export class Page {
  engine = new Engine();
  /** @type {Job | null} The work on the current position's request. */
  job = null;
  /** @type {Job | null} The job that the player has stopped. */
  stopped = null;
  /** @type {Job | null} */
  #announced = null;
  #queries = new Queries(this.engine, () => this.render());
  #scheduled = false;

  /** @param {Game<Position>} game */
  constructor(game) {
    this.game = game;
    this.timeline = new Timeline(game.link, () => this.render());
  }

  get position() {
    return this.timeline.position;
  }

  /** The best answer so far for this very position, or null. */
  get answer() {
    return this.job?.answer ?? null;
  }

  /**
   * @param {Partial<Position>} changes
   * @param {string} [gesture] Changes in a row with the same name are one step of undo.
   */
  update(changes, gesture) {
    this.timeline.update({ ...this.position, ...changes }, gesture);
  }

  /** @param {string} fragment */
  open(fragment) {
    this.timeline.update(readLink(this.game.link, fragment));
  }

  reset() {
    if (this.game.reset) this.timeline.update(this.game.reset(this.position));
    else this.open("");
  }

  /**
   * A further request, made by a view each time it draws. It ends when the view stops making it.
   * @param {string} name
   * @param {object} request
   */
  query(name, request) {
    return this.#queries.ask(name, request);
  }

  /**
   * Draw a job's answer, or its error. Until there is one, the old drawing fades out but holds its
   * place, so the page does not jump.
   * @param {(answer: any) => unknown} view
   * @param {Job | null} [job]
   */
  answered(view, job = this.job) {
    const waiting = job !== null && !job.answer && !job.error;
    let content = waiting ? noChange : job?.answer ? view(job.answer) : nothing;
    if (job?.error && job !== this.job) content = this.#errorView(job);
    return html`<div class="answer" ?inert=${waiting}>${content}</div>`;
  }

  stop() {
    this.#queries.stop(MAIN);
    this.stopped = this.job;
    this.render();
  }

  /** Start again whatever has failed or was stopped. */
  retry() {
    if (this.engine.state === "failed") this.engine.start();
    this.#queries.forgetUnfinished();
    this.render();
  }

  /** Draw again soon. Call it after changing state that is not in the position. */
  render() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      this.#draw();
    });
  }

  #draw() {
    const { game } = this;
    const request = game.request(this.position);
    this.job = request && this.#queries.ask(MAIN, request);
    const fault = this.engine.fault && faultView(this, this.engine.fault);
    render(toolbarView(this), region("toolbar"));
    render(game.modes?.(this), region("modes"));
    render(
      [fault, this.job?.error && this.#errorView(this.job), game.advice(this)],
      region("advice"),
    );
    render(statusView(this), region("status"));
    render(game.board(this), region("board"));
    render(game.details(this), region("details"));
    render(game.settings?.(this), region("settings"));
    region("example").hidden = !this.timeline.isEmpty;
    this.#queries.sweep();

    const busy =
      this.job !== null && !this.job.final && !this.job.error && this.job !== this.stopped;
    region("details").setAttribute("aria-busy", String(busy));
    if (this.job?.final && this.job !== this.#announced) {
      this.#announced = this.job;
      announce(this.answer.reason ?? region("advice").textContent);
    }
  }

  /** @param {Job} job */
  #errorView({ error }) {
    if (error instanceof InputError)
      return html`<p class="problem" role="alert">${error.reason}</p>`;
    return error && faultView(this, error);
  }
}

/** @param {string} id */
function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template Position
 * @param {Game<Position>} game
 */
export function startPage(game) {
  const page = new Page(game);
  const { engine } = page;
  const untilReady = new AbortController();
  engine.addEventListener("change", () => page.render());
  engine.addEventListener(
    "change",
    () => {
      if (engine.state !== "ready") return;
      untilReady.abort();
      keepOffline(engine.usesSnapshot ? [] : ["library"]);
    },
    { signal: untilReady.signal },
  );
  serveHost(engine);
  engine.start();
  listenForInput(page);
  region("example").addEventListener("click", () => page.open(game.example));
  watchReleases();
  dispatchEvent(new Event("page-started"));
  return page;
}
