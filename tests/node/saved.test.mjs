import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { closeNotices, notices } from "./browser.mjs";
import { Device } from "./device.mjs";

const { Saved } = await import("../../site/shell/state/saved.js");

const KEY = "puzzle-mastermind:notes";
const saved = new Saved("notes", {
  label: "notes",
  version: 2,
  read: (value, version) => (version === 1 ? value.split(" ") : value.map(String)),
});

let device;
beforeEach(() => {
  device = new Device();
});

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

for (const text of ['{"vers', "null", '{"version":2,"value":7}', '{"value":[]}']) {
  test(`${text} is reported and set aside`, () => {
    localStorage.setItem(KEY, text);
    assert.equal(saved.load(), null);
    assert.deepEqual({ ...localStorage }, { [`${KEY}:unreadable`]: text });
    assert.deepEqual(notices(), ["Your saved notes could not be read, so this is a fresh start."]);
  });
}

test("a newer version’s value is neither read, removed nor overwritten", () => {
  const stored = { [KEY]: '{"version":3,"value":[]}' };
  device = new Device(stored);
  assert.deepEqual([saved.load(), saved.save(["a"]), device.stored], [null, false, stored]);
  assert.deepEqual(
    notices().map((text) => text.includes("newer version")),
    [true, true],
  );
});

test("full storage keeps the old value, and is reported once each time that it fills", () => {
  device.room = 100;
  for (let time = 0; time < 2; time++) {
    assert.deepEqual([saved.save(["a"]), saved.save(["a".repeat(100)])], [true, false]);
    assert.deepEqual(saved.load(), ["a"]);
    assert.match(notices().join(), /storage is full or blocked, so your notes won’t be saved/);
    closeNotices();
    saved.save(["a".repeat(100)]);
    assert.deepEqual(notices(), []);
  }
});

test("damage that there is no room to set aside stays where it is", () => {
  device.room = 100;
  localStorage.setItem(KEY, "?".repeat(60));
  assert.equal(saved.load(), null);
  assert.equal(localStorage.getItem(KEY), "?".repeat(60));
});
