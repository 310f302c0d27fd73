/** The 404 page can be served at any depth, so it looks upward for the site's root. */

async function findHome() {
  let folder = new URL(".", location.href);
  for (;;) {
    const manifest = await fetch(new URL("manifest.webmanifest", folder))
      .then((response) => response.json())
      .catch(() => null);
    if (manifest?.name === "Puzzle Mastermind" || folder.pathname === "/") return folder.href;
    folder = new URL("..", folder);
  }
}

findHome().then((home) => document.querySelector("a")?.setAttribute("href", home));

export {};
