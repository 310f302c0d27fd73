import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { notices, openTab, unload } from "./browser.mjs";

const { Saved } = await import("../../site/shell/state/saved.js");

const KEY = "puzzle-mastermind:notes";
const saved = new Saved("notes", {
  label: "notes",
  version: 2,
  read: (value, version) => (version === 1 ? value.split(" ") : value.map(String)),
});

beforeEach(() => openTab("wordle"));

test("a value is kept with its version, and comes back", () => {
  assert.equal(saved.load(), null);
  saved.save(["a", "b"]);
  assert.equal(localStorage.getItem(KEY), '{"version":2,"value":["a","b"]}');
  assert.deepEqual(saved.load(), ["a", "b"]);
  assert.deepEqual(notices(), []);
});

test("an older version is brought up to date", () => {
  localStorage.setItem(KEY, '{"version":1,"value":"a b"}');
  assert.deepEqual(saved.load(), ["a", "b"]);
});

for (const text of [
  '{"vers',
  "null",
  '{"version":2,"value":7}',
  '{"value":[]}',
  '{"version":3,"value":[]}',
]) {
  test(`${text} is reported and set aside`, () => {
    localStorage.setItem(KEY, text);
    assert.equal(saved.load(), null);
    assert.deepEqual({ ...localStorage }, { [`${KEY}:unreadable`]: text });
    assert.deepEqual(notices(), ["Your saved notes could not be read, so this is a fresh start."]);
  });
}

test("full storage keeps the old value and is reported once, and blocked storage does not throw", () => {
  openTab("wordle", "", { storageQuota: 100 });
  saved.save(["a"]);
  saved.save(["a".repeat(100)]);
  assert.deepEqual(saved.load(), ["a"]);
  assert.match(notices().join(), /storage is full or blocked, so your notes won’t be saved/);
  unload();

  // A page with no origin is refused storage.
  openTab("wordle", "", { url: "about:blank" });
  assert.throws(() => localStorage, { name: "SecurityError" });
  saved.save(["a"]);
  assert.equal(saved.load(), null);
  assert.deepEqual(notices(), []);
});

test("damage that there is no room to set aside stays where it is", () => {
  openTab("wordle", "", { storageQuota: 100 });
  localStorage.setItem(KEY, "?".repeat(60));
  assert.equal(saved.load(), null);
  assert.equal(localStorage.getItem(KEY), "?".repeat(60));
});
