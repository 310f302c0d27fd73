import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, linkFormat, readText, seeded } from "./browser.mjs";

const { LinkError, readLink, writeLink } = await import("../../site/shell/state/link.js");

const ROUNDS = 400;

function refusal(pattern) {
  return (error) => error instanceof LinkError && pattern.test(error.message);
}

/** Fields from any of the samples, some with a character added, dropped or changed. */
function mangled(samples, below) {
  const pick = (items) => items[below(items.length)];
  const fields = [pick(samples), pick(samples)].flatMap((sample) => sample.split("&").slice(1));
  const slip = (field) => {
    const added = pick([...field, ..."%:;,=+ 0é😀", "%25", "%26", ""]);
    return [...field].toSpliced(below(field.length + 1), below(2), added).join("");
  };
  return fields
    .filter(() => below(4))
    .map((field) => (below(4) ? field : slip(field)))
    .join("&");
}

for (const game of GAMES) {
  const format = await linkFormat(game);
  const samples = readText(`samples/${game}.links`).trim().split("\n");

  test(`${game}: each sample opens, and is written back the same`, () => {
    for (const sample of samples) {
      const ending = /[a-z\d]$/i.test(sample) ? "" : "&v=1";
      assert.equal(writeLink(format, readLink(format, sample)), sample + ending);
    }
  });

  test(`${game}: the empty position needs no fields`, () => {
    assert.equal(writeLink(format, readLink(format, "")), "v=1");
  });

  test(`${game}: a damaged, oversized or newer link is refused with its cause`, () => {
    const [sample] = samples;
    for (const [text, cause] of [
      [`${sample}&surplus=1`, /its “surplus” part is damaged/],
      ["<img src=x onerror=f()>", /its “<img src” part is damaged/],
      [`${sample}%E0%A4%A`, /garbled/],
      [sample + "a".repeat(64 * 1024), /longer than 64 KB/],
      [sample.replace("v=1", "v=2"), /newer version/],
      [sample.replace("v=1", "v=one"), /its “v” part is damaged/],
    ]) {
      assert.throws(() => readLink(format, text), refusal(cause));
    }
  });

  test(`${game}: any text is refused, or opens at a position that its link restores`, () => {
    const below = seeded(2026);
    const opened = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const text = mangled(samples, below);
      let position;
      try {
        position = readLink(format, text);
      } catch (error) {
        assert.ok(error instanceof LinkError, `${text}: ${error.stack}`);
        continue;
      }
      const link = writeLink(format, position);
      assert.equal(writeLink(format, readLink(format, link)), link, text);
      assert.equal(new URL(`https://example.test/#${link}`).hash, `#${link}`);
      assert.match(link, /[a-z\d]$/i, "a link detector would cut its end off");
      opened.add(link);
    }
    assert.ok(opened.size > 2 * samples.length, `only ${opened.size} opened`);
  });
}

for (const [game, text, cause] of [
  ["wordle", "guesses=crane:byb", /“guesses”/],
  ["wordle", "guesses=crane:b_b__", /“guesses”/],
  ["wordle", "guesses=crane:bybbg;bbbbb", /“guesses”/],
  ["wordle", "guesses=cran3:bybbg", /“guesses”/],
  ["wordle", `guesses=${"crane:bbbbb,".repeat(65)}`, /more than 64 guesses/],
  ["wordle", "boards=2", /“boards”/],
  ["wordle", "sequence=1", /“sequence”/],
  ["wordle", "tries=cran", /“tries”/],
  ["wordle", "hints=7", /“hints”/],
  ["multi-wordle", "boards=3", /“boards”/],
  ["multi-wordle", "boards=2&guesses=crane:bybbg;bbbbb;bbbbb", /“guesses”/],
  ["multi-wordle", "limit=3", /“limit”/],
  ["multi-wordle", "strategy=entropy", /“strategy”/],
  ["nerdle", "length=9", /“length”/],
  ["nerdle", "length=6&guesses=48-32=16:bbbbbbbb", /“guesses”/],
  ["connect-4", "moves=44&at=3", /“at”/],
  ["tic-tac-toe", "board=XO", /“board”/],
  ["tic-tac-toe", "vs=hard", /“vs”/],
  ["blackjack", "decks=9", /“decks”/],
  ["blackjack", "played=8K,8K&waiting=88", /“played”/],
  ["poker", `players=${";".repeat(10)}`, /“players”/],
  ["globle", "clues=a:b:c:d", /“clues”/],
  ["spelling-bee", "found=<b>", /“found”/],
]) {
  test(`${game} refuses ${text.slice(0, 48)}`, async () => {
    const format = await linkFormat(game);
    assert.throws(() => readLink(format, text), refusal(cause));
  });
}

test("a classic Nerdle link still opens with the ² that version 1 let players type", async () => {
  const { rows } = readLink(await linkFormat("nerdle"), "v=1&guesses=4%C2%B2:bbbbbbbb");
  assert.deepEqual(rows, [{ word: "4²", colors: ["bbbbbbbb"] }]);
});
