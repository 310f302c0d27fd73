"""Edits any solver's page at random, with the controls and keys that a player has."""

from support.pages import settle

EDIT = """async ([edits, unseen, pause, seed]) => {
  const pick = (items) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return items[(seed >>> 8) % items.length];
  };
  const tap = (selector) =>
    pick([...document.querySelectorAll(selector)].filter((b) => !b.disabled && !b.hidden))?.click();
  const tools = [...document.querySelectorAll("#toolbar button")];
  const tool = (name) => () => tools.find((b) => b.textContent.includes(name)).click();
  const press = () => {
    const key = pick([..."0123456789aeklnrst"]);
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  };
  const board = () => tap("#board button");
  const advice = () => tap("#advice button");
  const restart = async () => { await tool("New")(); tap("#example"); };
  const actions = [board, board, board, board, press, advice, advice, tool("Undo"), restart];
  // Browsers ignore a page that changes its address this often, so count what the page saves.
  const saved = () => JSON.stringify({...localStorage});
  let made = 0;
  for (let tries = 0; made < edits && tries < 50 * edits; tries++) {
    document.body.style.display = made < unseen ? "none" : "";
    const before = saved();
    await pick(actions)();
    document.querySelector("dialog[open]")?.close();
    const changed = saved() !== before;
    made += changed;
    await new Promise((resume) => setTimeout(resume, changed ? pause : 0));
  }
  document.querySelector("#example").click();
  return made;
}"""


def edit_at_random(page, edits, pause_ms, unseen=0, seed=1):
    """The last edit opens the example, while the answers to earlier ones may still be coming.

    The first `unseen` edits are made on a hidden page, since laying it out is most of their cost.
    """
    assert page.evaluate(EDIT, [edits, unseen, pause_ms, seed]) == edits
    settle(page)
