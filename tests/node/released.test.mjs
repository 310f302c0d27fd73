/** What each release's pages really wrote, to storage and to the address bar, opens whole. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { linkFormat, notices, openTab, readText } from "./browser.mjs";

const { Timeline } = await import("../../site/shell/state/timeline.js");
const { Score } = await import("../../site/pages/blackjack/score.js");
const { Vocabulary } = await import("../../site/pages/spelling-bee/vocabulary.js");

let loads = 0;

/** For each stored name, what the site now makes of it, in the shape in which it was stored. */
const READERS = {
  position: async (game) => new Timeline(await linkFormat(game), () => {}).text,
  // This module reads storage as it loads.
  settings: async () => (await import(`../../site/shell/state/settings.js?${loads++}`)).settings,
  trainer: () => new Score().tally,
  "own-words": () => new Vocabulary(() => {}).list,
  marks() {
    const vocabulary = new Vocabulary(() => {});
    const [accepted, refused] = ["accepted", "refused"].map((mark) =>
      vocabulary.marked(mark).join("\n"),
    );
    return { accepted, refused };
  },
};

const visits = readdirSync(new URL("../released/", import.meta.url), { recursive: true })
  .filter((path) => path.endsWith("storage.json"))
  .flatMap((path) => JSON.parse(readText(`released/${path}`)));

test("every kind of stored value has been recorded", () => {
  const names = visits.flatMap(({ stored }) =>
    Object.keys(stored).map((key) => key.split(":").at(-1)),
  );
  assert.deepEqual(new Set(names), new Set(Object.keys(READERS)));
});

for (const { game, link, stored } of visits) {
  test(`${game}/#${link} opens`, async () => {
    openTab(game, link);
    assert.equal(new Timeline(await linkFormat(game), () => {}).text, link || "v=1");
    assert.deepEqual(notices(), []);
  });

  for (const [key, text] of Object.entries(stored)) {
    test(`${key} opens, as stored at #${link}`, async () => {
      openTab(game);
      Object.assign(localStorage, stored);
      assert.deepEqual(await READERS[key.split(":").at(-1)](game), JSON.parse(text).value);
      assert.deepEqual({ ...localStorage }, stored);
      assert.deepEqual(notices(), []);
    });
  }
}
