/** Starts Pyodide on the trimmed library, imports what pages will need, and saves its memory. */
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
import { beforeFirstRun, encodeSnapshot } from "../worker/snapshot.js";

/** @type {{library: string, modules: string[], result: string}} */
const job = /** @type {any} */ (await json(process.stdin));
const { default: create } = await import(import.meta.resolve("pyodide/pyodide.asm.mjs"));

let initial = new Uint8Array();
const pyodide = await loadPyodide({
  stdLibURL: job.library,
  env: { PYTHONHASHSEED: "0" },
  _sysExecutable: "/python",
  _makeSnapshot: true,
  createPyodideModule: beforeFirstRun(create, (memory) => {
    initial = memory.slice();
  }),
});
pyodide.runPython(`
def prepare(modules):
    import gc, importlib, sys, zipimport
    for name in modules:
        importlib.import_module(name)
    # The library itself does not ship with the snapshot, and the folders will have changed.
    sys.path = [path for path in sys.path if path and not path.endswith(".zip")]
    sys.path_importer_cache.clear()
    zipimport._zip_directory_cache.clear()
    gc.collect()
    gc.freeze()

prepare(${JSON.stringify(job.modules)})
del prepare
`);

/**
 * Zero the dead stack and the freed heap, which would otherwise ship as noise.
 * @param {any} module
 */
function scrub(module) {
  module.HEAPU8.fill(0, module._emscripten_stack_get_end(), module._emscripten_stack_get_current());
  const heapTop = module._sbrk(0);
  const held = [];
  for (const size of [65536, 4096, 512, 128, 32, 8]) {
    for (let block = 0; block + size <= heapTop; ) {
      block = module._malloc(size);
      module.HEAPU8.fill(0, block, block + size);
      held.push(block);
    }
  }
  for (const block of held) module._free(block);
}

scrub(Reflect.get(pyodide, "_module"));
const encoded = encodeSnapshot(pyodide.makeMemorySnapshot(), initial);
writeFileSync(job.result, new Uint8Array(await encoded.arrayBuffer()));
console.log("null");
