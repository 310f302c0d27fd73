/**
 * Goes to another page of the site without leaving the document, so that Python keeps running. Each
 * page is still a whole file, and the browser loads it as usual whenever anything here fails.
 */

import { endPage, shown } from "./lifetime.js";
import { enterRelease, isEmbedded, release, releaseIn, siteUrl } from "./release.js";
import { ignoreRepeatOf } from "./ui/double-tap.js";
import { resetNotices } from "./ui/notices.js";

/** @typedef {{source: Document, styles: HTMLLinkElement[], start: () => void}} Loaded */

const PATIENCE_MS = 10_000;
const OF_THE_PAGE = "meta[name=description], meta[property], link[rel$=icon], link[rel=manifest]";

/** @type {Map<string, Loaded>} By path. */
const loaded = new Map();
/** @type {Map<string, number>} How far down each path was when it was left. */
const scrolls = new Map();
/** @type {URL | null} */
let destination = null;

let hasBegun = false;

/**
 * Make a page's default export. The page that the browser has loaded starts at once.
 * @param {() => void} start It runs each time that the player comes to the page.
 */
export function definePage(start) {
  if (!hasBegun) {
    hasBegun = true;
    followLinks();
    start();
    dispatchEvent(new Event("page-started"));
  }
  return start;
}

function followLinks() {
  if (isEmbedded) return;
  // Their relative addresses would mean something else under another path.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);
  addEventListener("click", (event) => {
    const url = pageLinkedBy(event);
    if (!url) return;
    event.preventDefault();
    ignoreRepeatOf(event);
    if (url.href !== destination?.href) open(url, "push");
  });
  addEventListener("popstate", () => {
    destination = null;
    document.documentElement.classList.remove("leaving");
    if (location.pathname === shown.path) return;
    // The address is another page's already, and this one must not write over it.
    leave();
    open(new URL(location.href), "traverse");
  });
}

/** @param {MouseEvent} event */
function pageLinkedBy(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const isPlain = !(
    event.button ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.altKey
  );
  if (!(link instanceof HTMLAnchorElement) || link.target || !isPlain || event.defaultPrevented) {
    return null;
  }
  const url = new URL(link.href);
  const isPage = url.href.startsWith(siteUrl("")) && url.pathname.endsWith("/") && !url.search;
  return isPage && url.pathname !== location.pathname ? url : null;
}

/**
 * @param {URL} url
 * @param {"push" | "traverse"} move
 */
async function open(url, move) {
  const root = document.documentElement;
  destination = url;
  root.classList.add("leaving");
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  /** @type {Loaded | null} */
  const page = await Promise.race([load(url), tooLate]).catch(() => null);
  if (destination !== url) return;
  destination = null;
  root.classList.remove("leaving");
  if (!page) return move === "push" ? location.assign(url) : location.reload();
  if (move === "push") {
    leave();
    history.pushState(null, "", url);
  }
  show(page);
  scrollTo(0, move === "push" ? 0 : (scrolls.get(url.pathname) ?? 0));
}

function leave() {
  if (shown.path) scrolls.set(shown.path, scrollY);
  shown.path = "";
  endPage();
  document.body.inert = true;
  delete document.documentElement.dataset.engine;
}

/**
 * Null if the page is of another release, whose files must not mix with this one's.
 * @param {URL} url
 */
async function load(url) {
  const known = loaded.get(url.pathname);
  if (known) return known;
  const response = await fetch(url.pathname);
  const source = new DOMParser().parseFromString(await response.text(), "text/html");
  const theirs = releaseIn(source);
  if (theirs.id !== release.id) return null;
  source.querySelector("noscript")?.remove();
  for (const link of source.querySelectorAll("link")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", url).href);
  }
  const links = [...source.querySelectorAll("link")];
  // The preloads carry the scripts' hashes.
  for (const link of links.filter(({ rel }) => rel === "modulepreload")) linkInHead(link);
  const [{ default: start }, ...styles] = await Promise.all([
    import(siteUrl(theirs.script)),
    ...links.filter(({ rel }) => rel === "stylesheet").map(loadedStyles),
  ]);
  const page = { source, styles, start };
  loaded.set(url.pathname, page);
  return page;
}

/**
 * This document's link to the same file. A new one is not applied until it is shown.
 * @param {HTMLLinkElement} link
 */
function linkInHead(link) {
  const present = [...document.querySelectorAll("link")].find(({ href }) => href === link.href);
  if (present) return present;
  const added = document.importNode(link);
  if (added.rel === "stylesheet") added.media = "not all";
  return document.head.appendChild(added);
}

/**
 * @param {HTMLLinkElement} wanted
 * @returns {Promise<HTMLLinkElement>}
 */
function loadedStyles(wanted) {
  const link = linkInHead(wanted);
  return new Promise((resolve, reject) => {
    if (link.sheet) resolve(link);
    link.addEventListener("load", () => resolve(link));
    link.addEventListener("error", reject);
  });
}

/** @param {Loaded} page */
function show({ source, styles, start }) {
  const { head } = document;
  shown.path = location.pathname;
  enterRelease(releaseIn(source));
  document.title = source.title;
  for (const tag of head.querySelectorAll(OF_THE_PAGE)) tag.remove();
  for (const tag of source.querySelectorAll(OF_THE_PAGE)) head.append(document.importNode(tag));
  for (const link of head.querySelectorAll("link")) {
    if (link.rel === "stylesheet") link.media = styles.includes(link) ? "all" : "not all";
  }
  document.body = document.importNode(source.body, true);
  // A screen reader starts from here, as it would after a load.
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  resetNotices();
  start();
}
