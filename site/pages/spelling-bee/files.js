/** Carries files between the player's device and the solver, which reads what is in them. */

const MAX_MEGABYTES = 20;
// A request holds 64 KB, and JSON may spend six bytes on a character.
const PIECE_LENGTH = 10_000;

/**
 * The solver's answer to each piece of a file.
 * @param {import("../../shell/engine/engine.js").Engine} engine
 * @param {string} task
 * @param {File} file
 * @param {(fraction: number) => void} onProgress
 */
export async function readInPieces(engine, task, file, onProgress) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is larger than ${MAX_MEGABYTES} MB.`);
  }
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(`${file.name} is not plain text. Save it as UTF-8.`);
  const answers = [];
  for (let start = 0; start < text.length; ) {
    const piece = firstPiece(text.slice(start, start + PIECE_LENGTH));
    answers.push(await engine.solve({ task, text: piece }, { giveUp: true }));
    start += piece.length;
    onProgress(start / text.length);
  }
  return answers;
}

/**
 * The text up to its last line end, or failing that its last gap between words.
 * @param {string} text
 */
function firstPiece(text) {
  if (text.length < PIECE_LENGTH) return text;
  return (text.match(/^.*[\r\n]/s) ?? text.match(/^.*[\s,;|]/s) ?? [text])[0];
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {(file: File) => void} onChosen */
export function chooseFile(onChosen) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && onChosen(input.files[0]));
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveCsv(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
