/** What practice has in common on one board and on several: its state, its keys and its buttons. */
import { html } from "lit-html";
import { toast } from "../../shell/ui/notices.js";

/**
 * @typedef {object} Practice
 * @property {string} puzzle The hidden answer's code; "" until a game is dealt.
 * @property {string[]} tries
 * @property {string} draft
 * @property {number} hints How many the player has asked for on this turn.
 * @property {boolean} watch Whether the solver has taken over.
 */

/**
 * @typedef {object} PracticeContext
 * @property {import("../../shell/page.js").Page<any>} page Its position has `practice` and `options`.
 * @property {import("./page.js").TileGame} game
 */

/** @returns {Practice} */
export function newPractice(puzzle = `r${Math.floor(Math.random() * 1e9)}`) {
  return { puzzle, tries: [], draft: "", hints: 0, watch: false };
}

/**
 * @param {import("../../shell/state/link.js").LinkFields} fields
 * @param {RegExp} symbols
 * @param {number} length
 * @returns {Practice}
 */
export function readPractice(fields, symbols, length) {
  const tries = fields.list("tries", 64);
  const draft = fields.text("draft", symbols);
  if (tries.some((word) => word.length !== length || !symbols.test(word)))
    throw fields.damaged("tries");
  if (draft.length > length) throw fields.damaged("draft");
  return {
    puzzle: fields.text("puzzle", /^\w{1,32}$/),
    tries,
    draft,
    hints: Number(fields.text("hints", /^[0-6]$/)),
    watch: fields.flag("watch"),
  };
}

/** @param {Practice} practice */
export function writePractice(practice) {
  return { ...practice, tries: practice.tries.join(","), hints: practice.hints || null };
}

/**
 * @param {Practice} practice
 * @param {object} settings The rest of the request.
 */
export function practiceRequest({ puzzle, tries, hints, watch }, settings) {
  const task = watch ? { task: "play" } : { task: "practice", hints };
  return puzzle ? { ...settings, ...task, puzzle, guesses: tries } : null;
}

/**
 * @param {PracticeContext} context
 * @param {string} mode
 */
export function enterMode({ page }, mode) {
  const needsDeal = mode === "practice" && !page.position.practice.puzzle;
  page.update(needsDeal ? { mode, practice: newPractice() } : { mode });
}

/** @param {PracticeContext} context */
export function isPlaying({ page }) {
  const { puzzle, tries, watch } = page.position.practice;
  return Boolean(puzzle) && !watch && tries.length < 64 && !page.answer?.over;
}

/**
 * @param {PracticeContext} context
 * @param {Partial<Practice>} changes
 * @param {string} [gesture]
 */
function change({ page }, changes, gesture) {
  page.update({ practice: { ...page.position.practice, ...changes } }, gesture);
}

/**
 * @param {PracticeContext} context
 * @param {string} key
 */
export function pressInPractice(context, key) {
  const { page, game } = context;
  const { draft, tries } = page.position.practice;
  const length = game.length(page.position.options);
  const symbol = game.symbolOf(key);
  const gesture = `try ${tries.length}`;
  if (!isPlaying(context)) return false;
  if (symbol) change(context, { draft: (draft + symbol).slice(0, length) }, gesture);
  else if (key === "Backspace") change(context, { draft: draft.slice(0, -1) }, gesture);
  else if (key !== "Enter") return false;
  else if (draft.length < length) toast(`Keep typing: a guess fills all ${length} tiles`);
  else change(context, { tries: [...tries, draft], draft: "", hints: 0 }, gesture);
  return true;
}

/**
 * The advice card of a practice game.
 * @param {PracticeContext} context
 * @param {(answer: any) => unknown} endView
 */
export function practiceAdvice(context, endView) {
  const { page } = context;
  if (page.job)
    return page.answered((answer) => (answer.over ? endView(answer) : playView(context, answer)));
  return html`<div class="answer">
    <p class="eyebrow">Practice</p>
    <div class="next"><button class="button primary" @click=${() => page.reset()}>Start a game</button></div>
  </div>`;
}

/**
 * @param {PracticeContext} context
 * @param {any} answer
 */
function playView(context, answer) {
  const { hints, watch } = context.page.position.practice;
  if (watch) {
    return html`<p class="eyebrow">Practice</p>
      <div class="next"><p class="headline">The solver is playing…</p></div>`;
  }
  return html`<p class="eyebrow">Practice · ${answer.reason.replace(".", "")}</p>
    <div class="next">
      <div class="actions">
        <button class="button" ?disabled=${!answer.more_hints} @click=${() => change(context, { hints: hints + 1 })}>${hints ? "More help" : "Hint"}</button>
        <button class="button" @click=${() => change(context, { watch: true, draft: "" })}>Let the solver play</button>
      </div>
    </div>
    <p class="reason" role="status">${answer.hints.at(-1) ?? "Type a guess and press Enter. Hints start gentle."}</p>`;
}
