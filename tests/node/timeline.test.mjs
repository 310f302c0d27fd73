/** What the shell does for every game: edits, undo, links, tabs and full storage. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { closeNotices, notices } from "./browser.mjs";
import { Device } from "./device.mjs";

const { gamesInProgress } = await import("../../site/shell/state/in-progress.js");

const PAGE = "connect-4/";
const at = (moves) => `v=1&moves=${moves}`;

test("an edit reaches the address and the next visit, and an empty board has a bare address", () => {
  const device = new Device();
  const tab = device.open(PAGE);
  assert.deepEqual([tab.timeline.isEmpty, tab.address, device.stored], [true, PAGE, {}]);
  tab.play(at(44));
  assert.equal(tab.address, `${PAGE}#${at(44)}`);
  assert.equal(device.open(PAGE).address, `${PAGE}#${at(44)}`);
});

test("undo and redo survive a reload, and a new edit ends what can be redone", () => {
  const tab = new Device().open(PAGE).play(at(4)).play(at(45)).play(at(453));
  tab.reload().timeline.undo();
  tab.timeline.undo();
  assert.equal(tab.text, at(4));
  tab.reload().timeline.redo();
  assert.deepEqual([tab.text, tab.timeline.canRedo], [at(45), true]);
  tab.play(at(451)).timeline.redo();
  assert.equal(tab.text, at(451));
  for (let step = 0; step < 5; step++) tab.timeline.undo();
  assert.deepEqual([tab.address, tab.timeline.canUndo], [PAGE, false]);
});

test("changes in a row with one gesture are one step, until an undo comes between", () => {
  const tab = new Device().open(PAGE);
  tab.play(at(4), "first").play(at(45), "first").play(at(453), "second").timeline.undo();
  tab.play(at(451), "second").timeline.undo();
  assert.equal(tab.text, at(45));
  tab.timeline.undo();
  assert.ok(tab.timeline.isEmpty);
});

test("the steps of undo have a cap, however long the positions", () => {
  const device = new Device();
  const tab = device.open("spelling-bee/");
  for (let step = 0; step < 40; step++) tab.play(`official=${"x".repeat(5000)}${step}`);
  assert.ok(JSON.stringify(device.stored).length < 60_000);
  tab.timeline.undo();
  assert.ok(tab.text.endsWith("x38"));
});

test("New keeps the game among the recent ones, even when tapped twice, and Undo brings it back", () => {
  const tab = new Device().open(PAGE).play(at(44));
  tab.timeline.reveal({ reviewed: "44" });
  tab.start().start();
  assert.deepEqual([tab.recent, tab.timeline.revealed.reviewed], [[at(44)], ""]);
  tab.reload().timeline.undo();
  assert.deepEqual([tab.text, tab.recent, tab.timeline.revealed.reviewed], [at(44), [], "44"]);
});

test("the newest thirty recent games are kept", () => {
  const tab = new Device().open(PAGE);
  for (let game = 1; game <= 35; game++) tab.play(at(game)).start();
  assert.deepEqual([tab.recent.length, tab.recent[0], tab.recent.at(-1)], [30, at(35), at(6)]);
});

test("a link opens without saving, and its first edit sends one’s own game to the recent ones", () => {
  const device = new Device();
  device.open(PAGE).play(at(44));
  const { stored } = device;
  const tab = device.open(`${PAGE}#${at(12)}`).reload();
  assert.deepEqual(
    [tab.text, tab.recent, device.stored, notices()],
    [at(12), [at(44)], stored, []],
  );
  tab.play(at(123));
  const next = device.open(PAGE);
  assert.deepEqual([next.text, next.recent], [at(123), [at(44)]]);
});

test("a link outlasts a look at another mode, and Undo leaves it for one’s own game", () => {
  const tab = new Device().open(PAGE).play(at(44)).follow(at(12));
  assert.equal(tab.switchTo("vs=easy").switchTo("").text, at(12));
  tab.timeline.undo();
  assert.deepEqual([tab.text, tab.recent], [at(44), [at(12)]]);
});

test("a link’s settings hold for its game alone, but for any that the player changes", () => {
  const device = new Device();
  device.open("blackjack/").play("decks=8");
  const tab = device.open("blackjack/#v=1&hand=T2&decks=2&h17=1").play("hand=T23&decks=2&h17=1");
  assert.equal(tab.reload().text, "v=1&hand=T23&decks=2&h17=1");
  tab.play("hand=T23&decks=2&h17=1&rsa=1");
  assert.equal(tab.start().text, "v=1&decks=8&rsa=1");
  tab.timeline.undo();
  assert.equal(tab.text, "v=1&hand=T23&decks=2&h17=1&rsa=1");
});

test("Undo takes back moves, and not settings", () => {
  const tab = new Device()
    .open("blackjack/")
    .play("hand=T")
    .play("hand=T2")
    .play("hand=T2&decks=8");
  tab.timeline.undo();
  assert.equal(tab.text, "v=1&hand=T&decks=8");
});

test("a damaged link says why, and leaves the game alone", () => {
  const device = new Device();
  device.open(PAGE).play(at(44));
  const tab = device.open(`${PAGE}#${at("4x")}`);
  assert.deepEqual(notices(), ["This link can’t be opened: its “moves” part is damaged."]);
  assert.equal(tab.text, at(44));
  tab.play(at(445));
  assert.deepEqual(notices(), []);
});

test("tabs follow each other’s games, settings and undo, and each keeps its own mode", () => {
  const device = new Device();
  const [one, other, trainer] = [1, 2, 3].map(() => device.open("blackjack/"));
  trainer.switchTo("practice=7");
  one.play("hand=T2&decks=8");
  device.sync();
  assert.deepEqual([other.text, trainer.text], [one.text, "v=1&decks=8&practice=7"]);
  assert.equal(other.timeline.author, "other tab");
  other.timeline.undo();
  device.sync();
  assert.equal(one.text, "v=1&decks=8");
});

test("a tab that edits before it has heard of another’s edit loses neither", () => {
  const device = new Device();
  const one = device.open(PAGE).play(at(4));
  const other = device.open(PAGE);
  one.play(at(44));
  other.play(at(45));
  assert.deepEqual([one.reload().text, one.recent], [at(45), [at(44)]]);
});

test("a damaged saved game is a fresh start, and the other modes keep theirs", () => {
  const device = new Device();
  device
    .open(PAGE)
    .play(at(44))
    .play(`${at(1)}&vs=easy`);
  const key = "puzzle-mastermind:connect-4:game::match";
  device.storage[key] = device.storage[key].replace("moves=1", "moves=x");
  assert.equal(device.open(PAGE).text, at(44));
  assert.match(notices().join(), /Your saved game could not be read/);
});

test("full storage is reported for each thing, spares what is saved, and ends when there is room", () => {
  const device = new Device();
  const tab = device.open("blackjack/").play("hand=T2");
  const { stored } = device;
  device.room = 0;
  tab.start().play("hand=99&decks=8");
  const unsaved = notices().map((text) => text.match(/full or blocked, so your (.*) won’t/)[1]);
  assert.deepEqual(unsaved.sort(), ["game", "recent games", "settings"]);
  assert.deepEqual(device.stored, stored);
  assert.deepEqual([tab.reload().text, tab.timeline.canUndo], ["v=1&hand=99&decks=8", true]);

  device.room = Infinity;
  tab.play("hand=992&decks=8");
  const next = device.open("blackjack/");
  assert.deepEqual([next.text, next.recent], ["v=1&hand=992&decks=8", ["v=1&hand=T2"]]);
  assert.deepEqual(notices(), []);
});

test("with no storage at all, a tab keeps each mode’s game through a reload", () => {
  const device = new Device();
  device.room = 0;
  const tab = device.open("globle/").play("clues=Peru:900");
  tab.switchTo("game=worldle").play("game=worldle&clues=Chad:800").reload();
  assert.equal(tab.switchTo("").text, "v=1&clues=Peru:900");
  closeNotices();
});

test("the games in progress are unfinished, and daily ones are today’s", () => {
  const device = new Device();
  const listed = () => gamesInProgress().map(({ folder, mode }) => `${folder} ${mode}`.trim());
  device.open("wordle/").play("guesses=crane:bybbg").play("mode=practice&puzzle=r7&tries=crane");
  device.open("poker/").play("players=Ah").start();
  device.open("octordle/").play("boards=8&guesses=crane");
  const board = device.open(PAGE).play(at(1212121));
  assert.deepEqual(listed().sort(), ["connect-4", "octordle", "wordle", "wordle Practice"]);
  board.timeline.noteOver();
  device.wait(24);
  assert.deepEqual(listed(), ["wordle Practice"]);
  device.wait(24 * 7);
  assert.deepEqual(listed(), []);
});

test("the first save that finds room takes every mode’s unsaved game with it", () => {
  const device = new Device();
  device.room = 0;
  const tab = device
    .open(PAGE)
    .play(at(44))
    .play(`${at(1)}&vs=medium&hints=off`);
  device.room = Infinity;
  tab.play(`${at(12)}&vs=medium&hints=off`);
  assert.deepEqual(notices(), []);
  assert.equal(device.open(PAGE).switchTo("").text, at(44));
});

test("Back over a link to the same page returns to one’s own game", () => {
  const tab = new Device().open(PAGE).play(at(44));
  assert.equal(tab.follow(at(12)).back().text, at(44));
  assert.equal(tab.follow(at(12)).play(at(123)).back().text, at(44));
  assert.deepEqual(tab.recent, [at(123)]);
});

test("the engine’s reply to a link saves nothing, and its reply to a move does", () => {
  const device = new Device();
  const match = (moves) => `${at(moves)}&vs=easy`;
  const tab = device.open(`${PAGE}#${match(3)}`);
  tab.timeline.adjust(tab.read(match(34)), "turn 0");
  assert.deepEqual([tab.reload().text, device.stored], [match(34), {}]);
  tab.play(match(345), "turn 1").timeline.adjust(tab.read(match(3456)), "turn 1");
  assert.equal(device.open(PAGE).text, match(3456));
});

test("the launcher’s link opens one’s own game after a setting has changed elsewhere", () => {
  const device = new Device();
  const tab = device.open("blackjack/").play("hand=T").play("hand=T2");
  tab.switchTo("practice=7").play("decks=8&practice=7");
  const resumed = device.open(`blackjack/#${gamesInProgress()[0].fragment}`);
  resumed.timeline.undo();
  assert.equal(resumed.text, "v=1&hand=T&decks=8");
});

test("a game with a field from a later release is kept, even when its slot is played in", () => {
  const device = new Device();
  device.open("poker/").play("players=Ah");
  const key = "puzzle-mastermind:poker:game::main";
  device.storage[key] = device.storage[key].replace("players=Ah", "players=Ah&later=1");
  const { stored } = device;
  const tab = device.open("poker/");
  assert.deepEqual([tab.text, device.stored], ["v=1", stored]);
  assert.deepEqual(tab.play("players=Kd").recent, []);
  assert.match(device.storage["puzzle-mastermind:poker:recent"], /later=1/);
});

test("one’s own recent game follows one’s settings, and a link’s can be given up", () => {
  const device = new Device();
  const tab = device.open("blackjack/").play("hand=T2").start().play("decks=8");
  tab.timeline.reopen(tab.timeline.recent[0].game);
  assert.deepEqual([tab.text, tab.recent], ["v=1&hand=T2&decks=8", []]);
  assert.equal(gamesInProgress()[0].fragment, tab.text);
  assert.ok(
    tab.follow("hand=99&decks=1").play("hand=9&decks=1").reload().timeline.hasOtherSettings,
  );
  tab.timeline.useMySettings();
  assert.deepEqual(
    [device.open("blackjack/").text, tab.timeline.hasOtherSettings],
    ["v=1&hand=9&decks=8", false],
  );
});

test("a setting that is changed on a link leaves one’s own game in its place", () => {
  const device = new Device();
  device.open("blackjack/").play("hand=T2");
  assert.equal(
    device.open("blackjack/#hand=99").play("hand=99&decks=8").text,
    "v=1&hand=99&decks=8",
  );
  assert.equal(device.open("blackjack/").text, "v=1&hand=T2&decks=8");
});
