/** Starts a PyScript worker and gives it the runtime and the game's files. */
import { replaceIndexedDB } from "../../worker/empty-indexeddb.js";
import { release, siteUrl } from "../release.js";
import { download } from "./download.js";
import { Fault } from "./fault.js";

/** @import {Part, Parts, ToPage, ToWorker} from "../../worker/messages.js" */
/** @import {Asset} from "../release.js" */

/**
 * @typedef {object} Listener
 * @property {(fraction: number) => void} onProgress Told how much is downloaded.
 * @property {(message: ToPage) => void} onMessage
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
  #runtime;
  #listener;

  /**
   * @param {boolean} fromSnapshot
   * @param {Listener} listener It hears nothing once the worker is stopped.
   */
  constructor(fromSnapshot, listener) {
    this.#runtime = {
      ...release.runtime,
      snapshot: fromSnapshot ? release.runtime.snapshot : release.library,
    };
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
    const { wasm, glue, snapshot, core, interpreter, main } = this.#runtime;
    const spawned = this.#spawn();
    // The browser loads these itself, unchecked. Fetching them too mends a bad copy in its cache.
    const checked = Promise.all([interpreter, main].map(this.#fetch));
    /** @type {{[Name in keyof Parts]: Parts[Name] | Promise<Parts[Name]>}} */
    const runtime = {
      isSnapshot: snapshot !== release.library,
      glue: this.#fetch(glue),
      python: this.#fetch(snapshot),
      core: this.#fetch(core),
      wasm: this.#compile(wasm),
    };
    // The game's files come second, so that Python starts while they download.
    const packs = Promise.all(Object.values(runtime)).then(() =>
      Promise.all(release.packs.map(this.#fetch)),
    );
    const sending = Object.entries(runtime).map(async ([name, part]) => {
      const [value] = await Promise.all([part, spawned, checked]);
      const message = /** @type {Part} */ ({ type: "part", name, value });
      this.#port?.postMessage(message, value instanceof Uint8Array ? [value.buffer] : []);
    });
    const [files] = await Promise.all([packs, ...sending]);
    this.send({ type: "install", packs: files });
    this.send({ type: "prepare", game: release.page });
  }

  /** @param {ToWorker} message */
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
    const { pyscript: _, ...downloaded } = this.#runtime;
    const all = [...Object.values(downloaded), ...release.packs];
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
    const { PyWorker, hooks } = await loadPyScript(pyscript[0]);
    if (this.#stopped) return;

    /** @param {{message?: string} | undefined} cause */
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

  /** @param {ToPage} message */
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
    throw new Fault("Part of the solver could not be loaded. Check your connection.", "reload");
  }
}
