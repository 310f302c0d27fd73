/** Imports point down: pages → kits → shell. Those of types and of styles count too. */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

const SITE = new URL("../../site/", import.meta.url);
const IMPORT = /(?:\bfrom|\bimport|\burl)\s*\(?\s*["']([^"']+)["']/g;

function mayImport(file, target) {
  const [layer, name] = file.split("/");
  if (/^(shell|worker)\/|^generated\/[^/]+$/.test(target)) return true;
  if (/^(kits|generated)\//.test(target)) return layer === "kits" || layer === "pages";
  return (
    layer === "pages" && (target.startsWith(`pages/${name}/`) || target.startsWith("../data/"))
  );
}

/** The files of the site that a text imports, from the site's root. */
function importsOf(file, text) {
  return [...text.matchAll(IMPORT)].flatMap(([, name]) => {
    const target = posix.join(posix.dirname(file), name);
    return name.startsWith(".") || existsSync(new URL(target, SITE)) ? [target] : [];
  });
}

function wrongImports(file, text) {
  return importsOf(file, text).filter((target) => !mayImport(file, target));
}

const sources = ["pages", "kits", "shell", "worker"]
  .flatMap((layer) =>
    readdirSync(new URL(layer, SITE), { recursive: true }).map((path) =>
      `${layer}/${path}`.replaceAll(sep, "/"),
    ),
  )
  .filter((file) => /\.(js|ts|css)$/.test(file))
  .map((file) => [file, readFileSync(new URL(file, SITE), "utf8")]);

test("every import points down", () => {
  assert.ok(sources.flatMap(([file, text]) => importsOf(file, text)).length > sources.length);
  const wrong = sources.flatMap(([file, text]) =>
    wrongImports(file, text).map((target) => `${file} → ${target}`),
  );
  assert.deepEqual(wrong, []);
});

test("the shell names no game", () => {
  const games = readdirSync(new URL("pages", SITE)).filter((page) => page !== "launcher");
  const names = new RegExp(games.join("|").replaceAll("-", ".?"), "i");
  const naming = sources.filter(([file, text]) => file.startsWith("shell/") && names.test(text));
  assert.deepEqual(
    naming.map(([file]) => file),
    [],
  );
});

for (const [file, text] of [
  ["pages/poker/main.js", 'import { link } from "../blackjack/position.js";'],
  ["pages/poker/style.css", '@import "../blackjack/style.css";'],
  ["kits/cards/card.js", 'await import("../../pages/poker/main.js");'],
  ["shell/page.js", 'import "../kits/tiles/page.js";'],
  ["shell/page.js", '/** @import {Tasks} from "../generated/poker/types.js" */'],
  ["shell/styles/index.css", '@import url("../../kits/cards/cards.css");'],
]) {
  test(`${file} may not have ${text}`, () => assert.equal(wrongImports(file, text).length, 1));
}
