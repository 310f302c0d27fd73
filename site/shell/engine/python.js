/** Starts a PyScript worker and gives it the runtime and the game's files. */
import { replaceIndexedDB } from "../../worker/empty-indexeddb.js";
import { release, siteUrl } from "../release.js";
import { download } from "./download.js";
import { Fault } from "./fault.js";

/** @typedef {import("../release.js").Asset} Asset */

/**
 * @typedef {object} Listener
 * @property {(fraction: number) => void} onProgress Told how much is downloaded.
 * @property {(message: any) => void} onMessage
 */

const UNUSED_PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

export class PythonWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {MessagePort | undefined} */
  #port;
  #stopped = false;
  /** @type {Map<Asset, number>} */
  #received = new Map();
  #listener;

  /** @param {Listener} listener It hears nothing once the worker is stopped. */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Resolves once everything is sent. The worker then says "ready". */
  async start() {
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream || !globalThis.Worker) {
      const message =
        "The solver needs WebAssembly, which this browser lacks or has turned off. " +
        "Try a current browser, or leave its lockdown mode.";
      throw new Fault(message, null);
    }
    const { wasm, glue, library, core } = release.runtime;
    const runtime = Promise.all([this.#compile(wasm), ...[glue, library, core].map(this.#fetch)]);
    // The game's files come second, so that Python starts while they download.
    const packs = runtime.then(() => Promise.all(release.packs.map(this.#fetch)));
    const booted = Promise.all([runtime, this.#spawn()]).then(([[wasm, glue, library, core]]) => {
      this.send({ type: "boot", runtime: { wasm, glue, library, core } });
    });
    const [files] = await Promise.all([packs, booted]);
    this.send({ type: "install", packs: files });
    this.send({ type: "prepare", game: release.page });
  }

  /** @param {object} message */
  send(message) {
    this.#port?.postMessage(message);
  }

  stop() {
    this.#stopped = true;
    this.#worker?.terminate();
    this.#port?.close();
  }

  /** @param {Asset} asset */
  #fetch = (asset) => download(asset, { onProgress: (bytes) => this.#count(asset, bytes) });

  /**
   * @param {Asset} asset
   * @param {number} bytes
   */
  #count(asset, bytes) {
    this.#received.set(asset, bytes);
    const all = [...Object.values(release.runtime).flat(), ...release.packs];
    const total = all.reduce((sum, file) => sum + file.size, 0);
    const received = all.reduce((sum, file) => sum + (this.#received.get(file) ?? 0), 0);
    if (!this.#stopped) this.#listener.onProgress(received / total);
  }

  /** @param {Asset} asset */
  async #compile(asset) {
    /** @type {Promise<WebAssembly.Module | null> | undefined} */
    let streamed;
    const bytes = await download(asset, {
      onProgress: (received) => this.#count(asset, received),
      // Browsers keep the machine code of a streamed module for the next visit.
      onResponse: (response) => {
        streamed = WebAssembly.compileStreaming(response).catch(() => null);
      },
    });
    return (await streamed) ?? WebAssembly.compile(bytes);
  }

  async #spawn() {
    const { pyscript, interpreter, main } = release.runtime;
    // A browser never retries a failed import, so see first that the files come whole.
    await Promise.all([...pyscript, interpreter, main].map(this.#fetch));
    const { PyWorker, hooks } = await loadPyScript(pyscript[0]);
    if (this.#stopped) return;

    /** @param {any} cause */
    const die = (cause) => this.#hear({ type: "died", cause: String(cause?.message ?? cause) });
    await new Promise((connected) => {
      hooks.main.onWorker.clear();
      hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => {
        this.#worker = worker;
        if (this.#stopped) worker.terminate();
        // PyScript would only log an error; here it ends in a message.
        worker.onerror = () => {};
        worker.addEventListener("error", die);
        worker.addEventListener("message", ({ data }) => {
          if (!data?.enginePort) return;
          this.#port = /** @type {MessagePort} */ (data.enginePort);
          this.#port.onmessage = (event) => this.#hear(event.data);
          connected(null);
        });
      });
      const options = { version: siteUrl(interpreter.url), config: { sync_main_only: true } };
      PyWorker(siteUrl(main.url), { ...options, async: true }).catch(die);
    });
  }

  /** @param {object} message */
  #hear(message) {
    if (!this.#stopped) this.#listener.onMessage(message);
  }
}

/** @param {Asset} entry */
async function loadPyScript(entry) {
  replaceIndexedDB();
  // PyScript would fetch its editors and terminals, once for each of its two interpreters.
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  for (const tag of ["py-config", "mpy-config"].filter((name) => !document.querySelector(name))) {
    const config = document.head.appendChild(document.createElement(tag));
    config.textContent = JSON.stringify({ plugins });
  }
  try {
    const pyscript = await import(siteUrl(entry.url));
    await customElements.whenDefined("py-script");
    return pyscript;
  } catch {
    throw new Fault("The solver could not start.", "reload");
  }
}
