import { download } from "../../shell/engine/download.js";
import { keepOffline, savesData, watchReleases } from "../../shell/offline.js";
import { isEmbedded, release } from "../../shell/release.js";

const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const noMatch = /** @type {HTMLElement} */ (document.getElementById("no-match"));
const cards = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".game"))];

/**
 * Letters and digits alone, so that "tic tac toe" and "holdem" match.
 * @param {string | null | undefined} text
 */
function squash(text) {
  return (text ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Show the cards that match, and return the link that Enter should follow. */
function filter() {
  const terms = search.value.split(/\s+/).map(squash).filter(Boolean);
  for (const card of cards) {
    const text = squash(`${card.textContent} ${card.dataset.keywords}`);
    card.hidden = !terms.every((term) => text.includes(term));
  }
  const links = cards
    .filter((card) => !card.hidden)
    .flatMap((card) => [...card.querySelectorAll("a")]);
  noMatch.textContent = links.length ? "" : `No solver matches “${search.value.trim()}”.`;
  const query = terms.join("");
  return links.find((link) => squash(link.textContent).startsWith(query)) ?? links[0];
}

search.addEventListener("input", filter);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && search.value.trim()) filter()?.click();
});
filter();
watchReleases();
dispatchEvent(new Event("page-started"));

// Python first, since whichever solver is chosen will need it; then everything else.
const warm = savesData || isEmbedded ? [] : Object.values(release.runtime).flat();
Promise.allSettled(warm.map((asset) => download(asset))).then(() => keepOffline());
