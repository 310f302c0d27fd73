/**
 * PyScript opens IndexedDB as it starts, and fails or hangs where storage is blocked. Nothing here
 * needs what it would keep there, so it gets a database that is always empty.
 */

/** @param {unknown} result */
function succeeding(result) {
  /** @type {{result: unknown, onsuccess?: (event: object) => void}} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

export function replaceIndexedDB() {
  const store = { getAllKeys: () => succeeding([]), clear: () => succeeding(undefined) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => succeeding(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
}
