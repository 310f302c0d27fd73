/** Downloads the engine's files, and lets none through that is cut off or damaged. */
import { integrityOf } from "../integrity.js";
import { siteUrl } from "../release.js";
import { Fault } from "./fault.js";
import { Watchdog } from "./watchdog.js";

const STALL_SECONDS = 20;

/**
 * @typedef {object} Observer
 * @property {(bytes: number) => void} [onProgress] Told how much has arrived so far.
 * @property {(response: Response) => void} [onResponse] Given a copy to read while it arrives.
 */

/**
 * @param {import("../release.js").Asset} asset
 * @param {Observer} [observer]
 */
export async function download(asset, observer = {}) {
  try {
    return await attempt(asset, "force-cache", observer);
  } catch (error) {
    if (error === stalled) throw error;
    // This also replaces a bad copy in the browser's cache or the service worker's.
    return await attempt(asset, "reload", observer);
  }
}

const stalled = new Fault("The solver’s download has stalled. Check your connection.");

/**
 * @param {import("../release.js").Asset} asset
 * @param {RequestCache} cache
 * @param {Observer} observer
 */
async function attempt(asset, cache, { onProgress, onResponse }) {
  const abort = new AbortController();
  const watchdog = new Watchdog(STALL_SECONDS, () => abort.abort(stalled));
  watchdog.watch();
  try {
    const response = await fetch(siteUrl(asset.url), { cache, signal: abort.signal });
    if (response.status === 404) {
      throw new Fault("A file of the solver is gone. The site may have been updated.", "reload");
    }
    if (!response.ok || !response.body) {
      throw new Fault(`The solver could not be downloaded (error ${response.status}).`);
    }
    onResponse?.(response.clone());
    const bytes = await readAll(response, asset.size, (received) => {
      watchdog.hear();
      onProgress?.(received);
    });
    // Plain http has no crypto.subtle. There the size, and gzip's checksum, must do.
    if (!bytes || (crypto.subtle && (await integrityOf(bytes)) !== asset.integrity)) {
      throw new Fault("The solver’s download arrived damaged.");
    }
    return bytes;
  } catch (error) {
    if (abort.signal.aborted) throw stalled;
    if (error instanceof Fault) throw error;
    throw new Fault("The solver could not be downloaded. Check your connection.");
  } finally {
    watchdog.rest();
  }
}

/**
 * The body, or null if it has the wrong size.
 * @param {Response} response
 * @param {number} size
 * @param {(received: number) => void} onChunk
 */
async function readAll(response, size, onChunk) {
  const bytes = new Uint8Array(size);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (received + chunk.value.length > size) return null;
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    onChunk(received);
  }
  return received === size ? bytes : null;
}
