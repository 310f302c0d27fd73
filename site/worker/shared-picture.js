/** A picture from the phone's share sheet waits in a cache, on its way to the launcher. */

/** @param {string} scope */
const cacheName = (scope) => `puzzle-mastermind-shared-${scope}`;

/**
 * @param {string} scope The site's root.
 * @param {FormDataEntryValue | null} file
 */
export async function keepShared(scope, file) {
  if (!(file instanceof File)) return;
  const headers = { "File-Name": encodeURIComponent(file.name) };
  await (await caches.open(cacheName(scope))).put(scope, new Response(file, { headers }));
}

/**
 * The picture that was shared, which is then kept no longer.
 * @param {string} scope
 */
export async function takeShared(scope) {
  const response = await caches.match(scope, { cacheName: cacheName(scope) });
  const content = await response?.blob();
  await caches.delete(cacheName(scope));
  const name = decodeURIComponent(response?.headers.get("File-Name") ?? "");
  return content ? new File([content], name, { type: content.type }) : null;
}
