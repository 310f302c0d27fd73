/**
 * The module that PyScript loads in its worker as the interpreter. It starts Pyodide from files
 * that the page has downloaded and checked, then serves the page's requests over a port.
 */
import { replaceIndexedDB } from "./empty-indexeddb.js";
import { unpack, writeFiles } from "./pack.js";
import { startPyodide } from "./pyodide.js";
import { Scheduler } from "./scheduler.js";

export { version } from "pyodide";

replaceIndexedDB();

const { port1: page, port2: pageEnd } = new MessageChannel();
/** @param {object} message */
const send = (message) => page.postMessage(message);
/** @param {unknown} error */
const die = (error) => send({ type: "died", cause: String(error) });
self.addEventListener("error", (event) => die(event.error ?? event.message));
self.addEventListener("unhandledrejection", (event) => die(event.reason));

/** @type {Record<string, PromiseWithResolvers<any>>} */
const parts = {};
/** @param {keyof import("./pyodide.js").Runtime} name */
function part(name) {
  parts[name] ??= Promise.withResolvers();
  return parts[name];
}
/** @type {PromiseWithResolvers<import("pyodide").PyodideAPI>} */
const python = Promise.withResolvers();
/** @type {PromiseWithResolvers<import("./scheduler.js").JobRunner>} */
const runner = Promise.withResolvers();
const scheduler = runner.promise.then((jobs) => new Scheduler(jobs, send));

/** @param {Record<string, unknown>} options */
export async function loadPyodide(options) {
  const runtime = {
    wasm: part("wasm").promise,
    glue: part("glue").promise,
    python: part("python").promise,
    isSnapshot: part("isSnapshot").promise,
    core: part("core").promise,
  };
  python.resolve(await startPyodide(runtime, options));
  return python.promise;
}

/** @typedef {import("pyodide/ffi").PyCallable} PyCallable */
Object.assign(self, {
  /** @param {PyCallable[]} functions */
  serveJobs(...functions) {
    // Pyodide destroys a call's arguments when the call returns.
    const [prepare, start, advance, cancel] = functions.map((callable) => callable.copy());
    runner.resolve(/** @type {any} */ ({ prepare, start, advance, cancel }));
  },
});

/** @param {any} message */
async function handle(message) {
  switch (message.type) {
    case "install": {
      const files = await Promise.all(message.packs.map(unpack));
      writeFiles((await python.promise).FS, files.flat());
      break;
    }
    case "prepare":
      (await runner.promise).prepare(message.game);
      send({ type: "ready" });
      break;
    case "start":
      (await scheduler).start(message.id, message.game, message.request);
      break;
    case "cancel":
      (await scheduler).cancel(message.id);
      break;
  }
}

// One at a time, so that a request never overtakes the files that it needs.
let handled = Promise.resolve();
page.onmessage = ({ data }) => {
  if (data.type === "part") part(data.name).resolve(data.value);
  else handled = handled.then(() => handle(data));
};
self.postMessage({ enginePort: pageEnd }, [pageEnd]);
