import { render } from "lit-html";
import { download } from "../../shell/engine/download.js";
import { keepOffline, savesData, watchReleases } from "../../shell/offline.js";
import { isEmbedded, release } from "../../shell/release.js";
import { onSavedChange } from "../../shell/state/saved.js";
import { backupView } from "../../shell/ui/backup.js";
import { cards } from "./cards.js";
import { drawGamesInProgress } from "./continue.js";
import { search } from "./search.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = /** @type {HTMLInputElement} */ (part("search"));

function showMatches() {
  const query = field.value.trim();
  const matches = search(query, cards).map((card) => card.element);
  const list = part("games");
  // Cards that are put back lose the focus, and any tap that has begun.
  const isShown =
    matches.length === list.children.length &&
    matches.every((card, place) => card === list.children[place]);
  if (!isShown) list.replaceChildren(...matches);
  for (const id of ["in-progress", "backup"]) part(id).hidden = query !== "";
  part("no-match").textContent = matches.length ? "" : `No solver matches “${query}”.`;
}

function showSaved() {
  drawGamesInProgress(part("in-progress"));
}

field.addEventListener("input", showMatches);
field.addEventListener("keydown", ({ key }) => {
  if (key === "Enter" && field.value.trim()) part("games").querySelector("a")?.click();
});
onSavedChange(showSaved);
// A tab that was left open overnight still lists yesterday's daily games.
document.addEventListener("visibilitychange", showSaved);
// Back may bring the page out of memory, with a search that hides the games in progress.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  field.value = "";
  showMatches();
});
showMatches();
showSaved();
if (!isEmbedded) render(backupView(showSaved), part("backup"));
watchReleases();
dispatchEvent(new Event("page-started"));

// Python first, since whichever solver is chosen will need it; then everything else.
const warm = savesData || isEmbedded ? [] : Object.values(release.runtime).flat();
Promise.allSettled(warm.map((asset) => download(asset))).then(() => keepOffline());
