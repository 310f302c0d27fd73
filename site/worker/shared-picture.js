/** Pictures from the phone's share sheet wait in a cache, on their way to the launcher. */

/** @param {string} scope */
const cacheName = (scope) => `puzzle-mastermind-shared-${scope}`;

/**
 * @param {string} scope The site's root.
 * @param {FormData} form
 */
export async function keepShared(scope, form) {
  await (await caches.open(cacheName(scope))).put(scope, new Response(form));
}

/**
 * The pictures that were shared, which are then kept no longer.
 * @param {string} scope
 */
export async function takeShared(scope) {
  const response = await caches.match(scope, { cacheName: cacheName(scope) });
  const form = await response?.formData();
  await caches.delete(cacheName(scope));
  return (form?.getAll("picture") ?? []).filter((entry) => entry instanceof File);
}
