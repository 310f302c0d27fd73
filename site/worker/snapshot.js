/**
 * A snapshot is Python's memory just after start-up. Restoring it is much quicker than starting.
 * It ships as a difference from the memory that the WebAssembly module starts with anyway:
 *
 *     header size, memory size, page count    32 bits each
 *     the pages' numbers                      32 bits each
 *     Pyodide's header
 *     each page that differs, XOR the module's own
 */

const PAGE = 4096;

/**
 * @param {Uint8Array} snapshot As Pyodide makes it.
 * @param {Uint8Array} initial The memory of a module that has not run.
 */
export function encodeSnapshot(snapshot, initial) {
  const headerSize = new DataView(snapshot.buffer).getUint32(4, true);
  const difference = snapshot
    .subarray(headerSize)
    .map((byte, index) => byte ^ (initial[index] ?? 0));
  /** @param {number} page */
  const bytesOf = (page) => difference.subarray(page * PAGE, (page + 1) * PAGE);
  const pages = [...Array(difference.length / PAGE).keys()].filter((page) =>
    bytesOf(page).some(Boolean),
  );
  const index = new Uint32Array([headerSize, difference.length, pages.length, ...pages]);
  return new Blob(
    /** @type {BlobPart[]} */ ([index, snapshot.subarray(0, headerSize), ...pages.map(bytesOf)]),
  );
}

export class Snapshot {
  #pages;
  #differences;
  #memory;

  /** @param {Uint8Array<ArrayBuffer>} encoded */
  constructor({ buffer }) {
    const [headerSize, memorySize, count] = new Uint32Array(buffer, 0, 3);
    const headerStart = 4 * (3 + count);
    this.#pages = new Uint32Array(buffer, 12, count);
    this.#differences = new Uint32Array(buffer, headerStart + headerSize);
    /** What Pyodide restores from. It is whole once `complete` has been called. */
    this.bytes = new Uint8Array(headerSize + memorySize);
    this.bytes.set(new Uint8Array(buffer, headerStart, headerSize));
    this.#memory = new Uint32Array(this.bytes.buffer, headerSize);
  }

  /** @param {Uint8Array} initial The memory of a module that has not run. */
  complete(initial) {
    const memory = this.#memory;
    const differences = this.#differences;
    memory.set(new Uint32Array(initial.buffer, 0, Math.min(memory.length, initial.length / 4)));
    let next = 0;
    for (const page of this.#pages) {
      const end = ((page + 1) * PAGE) / 4;
      for (let word = (page * PAGE) / 4; word < end; word++) memory[word] ^= differences[next++];
    }
  }

  /** Pyodide holds on to its options for good, so take these 40 MB out from under them. */
  discard() {
    structuredClone(null, { transfer: [this.bytes.buffer, this.#differences.buffer] });
  }
}

/**
 * Pyodide's `createPyodideModule`, with a look at the memory before anything has run.
 * @param {(settings: any) => Promise<any>} create
 * @param {(initial: Uint8Array) => void} look
 */
export function beforeFirstRun(create, look) {
  return (/** @type {any} */ settings) => {
    settings.preRun.push((/** @type {{HEAPU8: Uint8Array}} */ module) => look(module.HEAPU8));
    return create(settings);
  };
}
