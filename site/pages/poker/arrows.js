/** Makes a grid of buttons one stop for Tab, with the arrow keys moving within it. */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Listen for this on the grid. It goes by what is on screen, as the columns change with the width.
 * @param {KeyboardEvent} event
 */
export function moveByArrows(event) {
  const { target: from, currentTarget: grid } = event;
  const step = STEPS[event.key];
  if (!step || !(from instanceof HTMLElement) || !(grid instanceof HTMLElement)) return;
  event.preventDefault();
  const origin = from.getBoundingClientRect();
  const buttons = [...grid.querySelectorAll("button")];
  const distances = buttons.map((button) => {
    const { x, y } = button.getBoundingClientRect();
    const [right, down] = [x - origin.x, y - origin.y];
    const ahead = right * step[0] + down * step[1];
    const aside = Math.abs(right * step[1] + down * step[0]);
    return ahead > 1 ? ahead + 4 * aside : Infinity;
  });
  const nearest = Math.min(...distances);
  if (nearest === Infinity) return;
  const to = buttons[distances.indexOf(nearest)];
  for (const button of buttons) button.tabIndex = button === to ? 0 : -1;
  to.focus();
}
