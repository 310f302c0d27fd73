/**
 * One of the fixed parts of the page.
 * @param {string} id
 */
export function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
