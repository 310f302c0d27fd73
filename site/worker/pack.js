/** Reads the packs that builder/packs.py writes. */

/** @typedef {[path: string, content: Uint8Array<ArrayBuffer>]} PackedFile */

/** @param {Uint8Array<ArrayBuffer>} compressed */
export async function gunzip(compressed) {
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array<ArrayBuffer>} pack
 * @returns {Promise<PackedFile[]>}
 */
export async function unpack(pack) {
  const bytes = await gunzip(pack);
  let end = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}

/**
 * @param {typeof FS} fs
 * @param {PackedFile[]} files
 */
export function writeFiles(fs, files) {
  for (const [path, content] of files) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, content, /** @type {object} */ ({ canOwn: true }));
  }
}
