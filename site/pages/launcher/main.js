import { render } from "lit-html";
import { warmUp } from "../../shell/engine/workers.js";
import { pageSignal, whileOpen } from "../../shell/lifetime.js";
import { definePage } from "../../shell/navigation.js";
import { keepOffline, watchReleases } from "../../shell/offline.js";
import { isEmbedded } from "../../shell/release.js";
import { onSavedChange } from "../../shell/state/saved.js";
import { backupView } from "../../shell/ui/backup.js";
import { region } from "../../shell/ui/region.js";
import { readCards } from "./cards.js";
import { drawGamesInProgress } from "./continue.js";
import { offerPictures } from "./pictures.js";
import { search } from "./search.js";

const MOST_WARM_UP_MS = 60_000;

export default definePage(start);

function start() {
  const cards = readCards();
  const signal = pageSignal();
  const field = /** @type {HTMLInputElement} */ (region("search"));
  const showSaved = () => drawGamesInProgress(region("in-progress"), cards);

  field.addEventListener("input", () => showMatches(field.value, cards));
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && field.value.trim()) region("games").querySelector("a")?.click();
  });
  onSavedChange(showSaved);
  // A tab that was left open overnight still lists yesterday's daily games.
  document.addEventListener("visibilitychange", showSaved, { signal });
  // Back may bring the page out of memory, with a search that hides the games in progress.
  whileOpen("pageshow", ({ persisted }) => {
    if (!persisted) return;
    field.value = "";
    showMatches("", cards);
  });
  offerPictures();
  showMatches(field.value, cards);
  showSaved();
  if (!isEmbedded) render(backupView(showSaved), region("backup"));
  watchReleases();
  // Python first, since whichever solver is chosen will need it; then everything else.
  const tooLong = new Promise((resolve) => setTimeout(resolve, MOST_WARM_UP_MS));
  Promise.race([warmUp(), tooLong]).then(() => signal.aborted || keepOffline());
}

/**
 * @param {string} typed
 * @param {import("./cards.js").Card[]} cards
 */
function showMatches(typed, cards) {
  const query = typed.trim();
  const matches = search(query, cards).map((card) => card.element);
  const list = region("games");
  // Cards that are put back lose the focus, and any tap that has begun.
  const isShown =
    matches.length === list.children.length &&
    matches.every((card, place) => card === list.children[place]);
  if (!isShown) list.replaceChildren(...matches);
  for (const id of ["in-progress", "backup"]) region(id).hidden = query !== "";
  region("no-match").textContent = matches.length ? "" : `No solver matches “${query}”.`;
}
