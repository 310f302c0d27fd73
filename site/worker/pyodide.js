/** Starts Pyodide from files in memory: the worker itself never touches the network. */
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { gunzip, unpack, writeFiles } from "./pack.js";

/**
 * @typedef {object} Runtime
 * @property {WebAssembly.Module} wasm
 * @property {Uint8Array<ArrayBuffer>} glue Pyodide's JavaScript half.
 * @property {Uint8Array<ArrayBuffer>} library The standard library, a gzipped zip.
 * @property {Uint8Array<ArrayBuffer>} core The pack that main.py imports from.
 */

/**
 * @param {Runtime} runtime
 * @param {Record<string, unknown>} options PyScript's.
 */
export async function startPyodide({ wasm, glue, library, core }, options) {
  const glueUrl = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const [{ default: createPyodideModule }, zip, files] = await Promise.all([
    import(glueUrl),
    gunzip(library),
    unpack(core),
  ]);
  URL.revokeObjectURL(glueUrl);

  // Pyodide takes only addresses for these two, so answer for the network.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? zip : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(wasm, imports);
    // Pyodide would only log this failure, and wait for ever.
    instance.catch(reportError);
    return { module: wasm, instance: await instance };
  };

  const pyodide = await loadPyodide({
    ...options,
    createPyodideModule,
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
  });
  writeFiles(pyodide.FS, files);
  return pyodide;
}
