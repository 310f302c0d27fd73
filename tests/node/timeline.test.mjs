import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { linkFormat, navigate, notices, openTab, press, unload } from "./browser.mjs";

const { Timeline } = await import("../../site/shell/state/timeline.js");

const format = await linkFormat("connect-4");
const VISITING = ["You opened a link. Your own game is still saved."];

/** Load the page at the tab's present address. */
function load(onChange = () => {}) {
  unload();
  return new Timeline(format, onChange);
}

/** The same at another address, as when a link is followed from elsewhere. */
function loadAt(hash) {
  history.pushState(null, "", location.pathname + hash);
  return load();
}

function play(timeline, moves, gesture) {
  timeline.update({ ...timeline.position, moves, at: moves.length }, gesture);
}

function stored() {
  return JSON.parse(localStorage.getItem("puzzle-mastermind:connect-4:position"))?.value;
}

beforeEach(() => openTab("connect-4"));

test("a change reaches the address, storage and the page, and no change reaches nothing", () => {
  let changes = 0;
  const timeline = load(() => changes++);
  assert.deepEqual([timeline.isEmpty, location.hash, stored()], [true, "", undefined]);
  play(timeline, "44");
  play(timeline, "44");
  assert.deepEqual([changes, location.hash, stored()], [1, "#v=1&moves=44", "v=1&moves=44"]);
  assert.equal(history.length, 2);
});

test("undo and redo walk through the changes, and a new one ends what can be redone", () => {
  const timeline = load();
  for (const moves of ["4", "45", "453"]) play(timeline, moves);
  timeline.undo();
  timeline.undo();
  assert.deepEqual([timeline.position.moves, stored()], ["4", "v=1&moves=4"]);
  timeline.redo();
  assert.deepEqual([timeline.position.moves, timeline.canRedo], ["45", true]);
  play(timeline, "451");
  timeline.redo();
  assert.deepEqual([timeline.position.moves, timeline.canRedo], ["451", false]);
  for (let step = 0; step < 5; step++) timeline.undo();
  assert.deepEqual([timeline.isEmpty, timeline.canUndo, location.hash], [true, false, ""]);
});

test("changes in a row with one gesture are one step, until an undo comes between", () => {
  const timeline = load();
  play(timeline, "4", "first");
  play(timeline, "45", "first");
  play(timeline, "453", "second");
  assert.equal(history.length, 3);
  timeline.undo();
  play(timeline, "451", "second");
  timeline.undo();
  assert.equal(timeline.position.moves, "45");
  timeline.undo();
  assert.ok(timeline.isEmpty);
});

test("Back undoes, and Forward comes back", async () => {
  const timeline = load();
  play(timeline, "4");
  play(timeline, "45");
  await navigate(() => history.back());
  assert.deepEqual([timeline.position.moves, timeline.canRedo, notices()], ["4", true, []]);
  await navigate(() => history.forward());
  assert.deepEqual([timeline.position.moves, stored()], ["45", "v=1&moves=45"]);
});

test("the saved game comes back at the bare address, with nothing to undo", () => {
  play(load(), "44");
  const timeline = loadAt("");
  assert.deepEqual([timeline.position.moves, timeline.canUndo], ["44", false]);
  assert.equal(location.hash, "#v=1&moves=44");
});

test("a link becomes the game of someone who has none", () => {
  loadAt("#v=1&moves=12");
  assert.deepEqual([stored(), notices()], ["v=1&moves=12", []]);
});

test("a link is visited over a saved game, through changes and a reload", () => {
  play(load(), "44");
  play(loadAt("#v=1&moves=12"), "123");
  const timeline = load();
  assert.deepEqual([timeline.position.moves, stored()], ["123", "v=1&moves=44"]);
  assert.deepEqual(notices(), VISITING);
  press("Back to mine");
  assert.deepEqual([timeline.position.moves, notices()], ["44", []]);
  timeline.undo();
  assert.equal(timeline.position.moves, "123");
});

test("a visited link can take the saved game’s place", async () => {
  const timeline = load();
  play(timeline, "44");
  await navigate(() => location.assign("#v=1&moves=12"));
  assert.deepEqual([timeline.position.moves, notices()], ["12", VISITING]);
  press("Save this instead");
  assert.deepEqual([stored(), notices()], ["v=1&moves=12", []]);
});

test("a damaged link says why, and leaves the game alone", () => {
  play(load(), "44");
  const timeline = loadAt("#v=1&moves=4x");
  assert.deepEqual(notices(), ["This link can’t be opened: its “moves” part is damaged."]);
  assert.deepEqual([timeline.position.moves, stored()], ["44", "v=1&moves=44"]);
  play(timeline, "445");
  assert.deepEqual(notices(), []);
});

test("a damaged saved game is a fresh start", () => {
  localStorage.setItem("puzzle-mastermind:connect-4:position", '{"version":1,"value":7}');
  assert.ok(load().isEmpty);
  assert.match(notices().join(), /Your saved game could not be read/);
});

test("without storage, the position lives in the address", () => {
  openTab("connect-4", "", { storageQuota: 0 });
  play(load(), "44");
  assert.match(notices().join(), /storage is full or blocked/);
  assert.deepEqual([load().position.moves, stored()], ["44", undefined]);
});
