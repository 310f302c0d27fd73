import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "./browser.mjs";
import { Device } from "./device.mjs";

const { conflicts, exportAll, importAll, readBackup } = await import(
  "../../site/shell/state/backup.js"
);

function backupOf(play) {
  play(new Device());
  return readBackup(exportAll());
}

test("a backup restores everything on an empty device, and holds nothing of other sites", () => {
  const visits = JSON.parse(readText("released/f2ed417/storage.json"));
  const old = new Device(Object.assign({}, ...visits.map(({ stored }) => stored)));
  old.open("wordle/").start().play("guesses=crane:bybbg&hard=1");
  old.open("mini-bi-nerdle/").start("length=6&boards=2");
  const { stored } = old;
  old.storage["another-project"] = '{"version":1,"value":1}';
  const backup = readBackup(exportAll());

  const device = new Device();
  device.wait(1);
  const tab = device.open("wordle/");
  assert.deepEqual([conflicts(backup), importAll(backup, [])], [[], []]);
  assert.deepEqual(device.stored, stored);
  assert.equal(tab.text, "v=1&guesses=crane:bybbg&hard=1");
  importAll(backup, []);
  assert.deepEqual(device.stored, stored);
});

for (const [hours, current, other] of [
  [1, "v=1&moves=77", "v=1&moves=44"],
  [-1, "v=1&moves=44", "v=1&moves=77"],
]) {
  test(`games are merged, and the later is current when the device is ${hours} h ahead`, () => {
    const backup = backupOf((old) =>
      old.open("connect-4/").play("moves=1").start().play("moves=44"),
    );
    const device = new Device();
    device.wait(hours);
    const tab = device.open("connect-4/").play("moves=2").start().play("moves=77");
    assert.deepEqual([conflicts(backup), importAll(backup, [])], [[], []]);
    assert.equal(tab.text, current);
    assert.deepEqual(tab.recent.sort(), ["v=1&moves=1", "v=1&moves=2", other]);
  });
}

test("other values that differ are replaced only on request", () => {
  const backup = backupOf((old) => old.open("blackjack/").play("decks=8"));
  const tab = new Device().open("blackjack/").play("decks=2");
  assert.deepEqual(conflicts(backup), ["blackjack:options"]);
  importAll(backup, []);
  assert.equal(tab.text, "v=1&decks=2");
  importAll(backup, ["blackjack:options"]);
  assert.equal(tab.text, "v=1&decks=8");
});

test("a backup has what full storage refused", () => {
  const backup = backupOf((old) => {
    const tab = old.open("blackjack/").play("hand=T2");
    old.room = 0;
    tab.start().play("hand=99&decks=8").reload();
  });
  const tab = new Device().open("blackjack/");
  importAll(backup, []);
  assert.deepEqual([tab.text, tab.recent], ["v=1&hand=99&decks=8", ["v=1&hand=T2"]]);
});

test("what there is no room for is named", () => {
  const backup = backupOf((old) => old.open("blackjack/").play("hand=T2&decks=8"));
  new Device().room = 200;
  assert.deepEqual(importAll(backup, []), ["blackjack:game::table"]);
});

test("a file that is not a whole backup is refused with its cause", () => {
  new Device().open("poker/").play("players=Ah");
  const text = exportAll();
  for (const [file, cause] of [
    ["", /not one of our backups/],
    ["word,mark\n", /not one of our backups/],
    ['{"values":{}}', /not one of our backups/],
    [text.slice(0, -9), /cut short/],
    [text.replace('"version":1', '"version":2'), /newer version/],
    [text.replace('"past":[', '"past":[7,'), /damaged in its “poker:game::main” part/],
    [text.replace('"folder":"poker"', '"folder":"//elsewhere"'), /damaged/],
  ]) {
    assert.throws(() => readBackup(file), cause);
  }
});

test("the device’s current game outlasts a later backup with a full list of recent games", () => {
  const backup = backupOf((old) => {
    old.wait(1);
    const tab = old.open("connect-4/");
    for (let game = 1; game <= 32; game++) tab.start().play(`moves=${game}`);
  });
  const device = new Device();
  const tab = device.open("connect-4/").play("moves=4455667");
  device.wait(2);
  importAll(backup, []);
  assert.deepEqual([tab.text, tab.recent[0]], ["v=1&moves=32", "v=1&moves=4455667"]);
});

const VERSION_1 = {
  "puzzle-mastermind:blackjack:position": '{"version":1,"value":"v=1&hand=A7&decks=8"}',
};

test("an import asks before it replaces the settings that version 1 saved", () => {
  const backup = backupOf((old) => old.open("blackjack/").play("hand=T2&decks=2"));
  const tab = new Device(VERSION_1).open("blackjack/");
  assert.deepEqual([conflicts(backup), importAll(backup, [])], [["blackjack:options"], []]);
  assert.equal(tab.start().text, "v=1&decks=8");
  assert.deepEqual(tab.recent.sort(), ["v=1&hand=A7&decks=8", "v=1&hand=T2&decks=2"]);
});

test("a backup of what version 1 saved brings its game and its settings", () => {
  const backup = backupOf((old) => Object.assign(old.storage, VERSION_1));
  const tab = new Device().open("blackjack/").play("hand=T2");
  assert.deepEqual(importAll(backup, []), []);
  assert.equal(tab.start().text, "v=1&decks=8");
  assert.deepEqual(tab.recent.sort(), ["v=1&hand=A7&decks=8", "v=1&hand=T2"]);
});

test("two records of finished games become one, without a question", () => {
  const name = "puzzle-mastermind:wordle:finished";
  const record = (...ids) => JSON.stringify({ version: 1, value: ids.map((id) => ({ id })) });
  new Device({ [name]: record("1", "3") });
  const backup = readBackup(exportAll());
  const device = new Device({ [name]: record("2", "3") });
  assert.deepEqual([conflicts(backup), importAll(backup, [])], [[], []]);
  assert.equal(device.storage[name], record("1", "2", "3"));
});
