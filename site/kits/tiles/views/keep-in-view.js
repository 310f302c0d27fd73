/** Scrolls a box so that one of its children shows, and leaves the page itself where it is. */
import { nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

class KeepInView extends Directive {
  #index = 0;
  #state = "";
  /** @type {ResizeObserver | undefined} */
  #observer;

  /**
   * @param {number} _index The child's.
   * @param {string} _state While it and the index stay the same, the player may scroll away.
   */
  render(_index, _state) {
    return nothing;
  }

  /**
   * @param {import("lit-html").ElementPart} part
   * @param {[index: number, state: string]} wanted
   */
  update({ element }, [index, state]) {
    if (!this.#observer) {
      this.#observer = new ResizeObserver(() => this.#scroll(element));
      this.#observer.observe(element);
    }
    // The children are drawn after this.
    if (index !== this.#index || state !== this.#state) queueMicrotask(() => this.#scroll(element));
    this.#index = index;
    this.#state = state;
    return nothing;
  }

  /** @param {Element} box */
  #scroll(box) {
    const child = box.children[this.#index]?.getBoundingClientRect();
    if (!child) return;
    const { top, bottom } = box.getBoundingClientRect();
    box.scrollTop += Math.min(child.top - top, Math.max(0, child.bottom - bottom));
  }
}

export const keepInView = directive(KeepInView);
