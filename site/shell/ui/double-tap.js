/** A tap may put something new under the finger, which the second half of a double tap would press. */

const DOUBLE_TAP_MS = 400;
const SAME_PLACE_PIXELS = 24;

/** @param {MouseEvent} tap */
export function ignoreRepeatOf(tap) {
  const stop = () => removeEventListener("click", swallow, { capture: true });
  /** @param {MouseEvent} next */
  const swallow = (next) => {
    if (!next.detail || Math.hypot(next.x - tap.x, next.y - tap.y) > SAME_PLACE_PIXELS)
      return stop();
    next.preventDefault();
    next.stopPropagation();
  };
  const signal = AbortSignal.timeout(DOUBLE_TAP_MS);
  addEventListener("click", swallow, { capture: true, signal });
  addEventListener("keydown", stop, { signal });
}

/**
 * A click handler for such a button.
 * @param {() => void} action
 */
export function singleTap(action) {
  return (/** @type {MouseEvent} */ tap) => {
    ignoreRepeatOf(tap);
    action();
  };
}
