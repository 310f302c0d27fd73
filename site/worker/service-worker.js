/**
 * Serves the site offline. Pages are precached and change with the release, all at once. Assets
 * are named by their content, and are kept in groups, as the pages ask for them.
 */
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { AssetStore } from "./asset-store.js";
import { PageStore } from "./page-store.js";
import { keepShared } from "./shared-picture.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {import("./asset-store.js").Release} The builder writes this above the script. */
const release = Reflect.get(worker, "RELEASE");
const { scope } = worker.registration;

// Other projects share the origin on GitHub Pages, so every name carries ours and our scope.
setCacheNameDetails({ prefix: "puzzle-mastermind", precache: "pages", suffix: scope });
const assets = new AssetStore(`puzzle-mastermind-assets-${scope}`, release, worker);
const pages = new PageStore(release.pages, scope);

registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  ({ request }) => assets.respond(request),
);
// The server adds a page's missing slash; offline, we do.
registerRoute(
  ({ url }) =>
    release.pages.some((page) => scope + page.url === `${url.origin}${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
registerRoute(
  ({ url }) => url.href === `${scope}share`,
  async ({ request }) => {
    await keepShared(scope, await request.formData());
    return Response.redirect(`${scope}#shared`, 303);
  },
  "POST",
);
clientsClaim();

// A release is installed only once it has everything that the one before it had.
worker.addEventListener("install", (event) => event.waitUntil(assets.keep([])));
worker.addEventListener("activate", (event) => event.waitUntil(assets.noteOldTabs()));

worker.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") worker.skipWaiting();
  if (event.data?.type === "keep") {
    event.waitUntil(keep(event.data.groups, event.ports[0]));
  }
});

/**
 * A page of any release may ask, and again while it waits. It takes the first reply as the last.
 * @param {string[]} groups
 * @param {MessagePort} page
 */
async function keep(groups, page) {
  try {
    await assets.dropOldReleases();
    const [kept] = await Promise.all([assets.keep(groups), pages.mend()]);
    page.postMessage({
      kept,
      pages: release.pages.map(({ url }) => url),
      unsaved: release.extras.filter(({ group }) => !kept.includes(group)),
    });
  } catch (error) {
    page.postMessage({ error: error instanceof Error ? error.name : "Error" });
  }
}
