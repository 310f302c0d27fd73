"""Checks that a page fits a small phone's first screen, and that it takes large text.

Each check returns a list of faults in words, so a test asserts that it is empty.
"""

from support.pages import sideways_overflow

FIRST_SCREEN = {"width": 390, "height": 664}

_OUT_OF_SIGHT = """(selectors) => selectors.flatMap((selector) => {
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  if (!parts.length) return [`${selector} is not shown`];
  return parts.flatMap((part) => {
    const box = part.getBoundingClientRect();
    const windows = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = part.parentElement; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible") {
        windows.push(outer.getBoundingClientRect());
      }
    }
    const cut = Math.max(...windows.flatMap(({top, right, bottom, left}) =>
      [top - box.top, box.right - right, box.bottom - bottom, left - box.left]));
    return cut > 1 ? [`${Math.round(cut)} px of ${selector} is out of sight`] : [];
  });
})"""

_BROKEN_TEXT = """() => {
  const faults = new Set();
  const rectsOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 0);
  };
  const leavesItsBox = (rect, element) => {
    // A line of text is taller than its letters.
    const slack = rect.height / 4;
    for (let outer = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (["inline", "contents"].includes(style.display)) continue;
      if (style.textOverflow === "ellipsis" || /auto|scroll/.test(style.overflowX)) return false;
      const isDrawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || outer.matches("button")
        || style.borderLeftWidth !== "0px" || style.overflowX !== "visible";
      if (outer !== element && !isDrawn) continue;
      const box = outer.getBoundingClientRect();
      if (rect.left < box.left - 1 || rect.right > box.right + 1) return true;
      if (/auto|scroll/.test(style.overflowY)) return false;
      if (rect.top < box.top - slack || rect.bottom > box.bottom + slack) return true;
      if (/absolute|fixed/.test(style.position)) return false;
    }
    return false;
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (element.closest(".visually-hidden, svg, select, textarea")) continue;
    if (!element.checkVisibility({visibilityProperty: true})) continue;
    for (const {0: word, index} of node.data.matchAll(/[\\p{L}\\p{N}]+|[^\\s]/gu)) {
      const rects = rectsOf(node, index, index + word.length);
      const place = `<${element.localName} class="${element.className}">`;
      if (rects.some((rect) => rect.top > rects[0].top + 1)) {
        faults.add(`“${word}” is broken in ${place}`);
      } else if (rects.some((rect) => leavesItsBox(rect, element))) {
        faults.add(`“${node.data.trim().slice(0, 30)}” overflows ${place}`);
      }
    }
  }
  return [...faults];
}"""


def out_of_sight(page, *selectors):
    """Which of these are missing, or cut off by the window or by a box that scrolls."""
    return page.evaluate(_OUT_OF_SIGHT, selectors)


def first_screen_faults(page, *in_use):
    """The advice, the board and whatever the selectors `in_use` match must all show unscrolled."""
    assert page.viewport_size["height"] == FIRST_SCREEN["height"]
    page.evaluate("scrollTo(0, 0)")
    return out_of_sight(page, "#advice", "#board", *in_use) + _sideways_faults(page)


def large_text_faults(page):
    """With text at twice its size, no word may be broken in two or leave its box."""
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    faults = page.evaluate(_BROKEN_TEXT) + _sideways_faults(page)
    page.evaluate("document.documentElement.style.fontSize = ''")
    return faults


def _sideways_faults(page):
    excess = sideways_overflow(page)
    return [f"the page scrolls {excess} px sideways"] if excess > 0 else []
