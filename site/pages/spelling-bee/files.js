/** Carries files between the player's device and the solver, which reads what is in them. */
import { MAX_FILE_MEGABYTES, MAX_REQUEST_BYTES } from "../../generated/constants.js";
import { InputError } from "../../shell/engine/fault.js";

// JSON may spend six bytes on a character, and the request's other keys need some room.
const PIECE_LENGTH = Math.floor(MAX_REQUEST_BYTES / 6.5);

/**
 * The solver's answer to each piece of a file.
 * @template Answer
 * @param {{readText(bytes: Uint8Array): Promise<string>}} engine
 * @param {File} file
 * @param {(piece: string) => Promise<Answer>} read
 * @param {(fraction: number) => void} onProgress
 */
export async function readInPieces(engine, file, read, onProgress) {
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is larger than ${MAX_FILE_MEGABYTES} MB.`);
  }
  const text = await engine.readText(new Uint8Array(await file.arrayBuffer())).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    // Python is not told the file's name, and calls it “it”.
    throw new Error(error.reason.replace(/^It/, () => file.name));
  });
  const answers = [];
  for (let start = 0; start < text.length; ) {
    const piece = firstPiece(text.slice(start, start + PIECE_LENGTH));
    answers.push(await read(piece));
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
