/** A picture's way from a file to what it shows. The browser decodes it, and Python reads it. */
import { MAX_IMAGE_MEGABYTES, MAX_MEGAPIXELS } from "../../generated/screenshots/constants.js";
import { reasonOf } from "../engine/fault.js";
import { pageSignal } from "../lifetime.js";
import { dismiss, notify } from "../ui/notices.js";

/** @import {Engine} from "../engine/engine.js" */

/**
 * As in solvers/screenshots/schema.py.
 * @typedef {{kind: string, message: string, board: number | null, row: number | null, tile: number | null}} Doubt
 */

/**
 * @template [Request=any]
 * @typedef {{game: string, request: Request, doubts: Doubt[]}} Reading
 */

/** A phone's screenshot has fewer. More would only cost the worker time and memory. */
const MOST_PIXELS_READ = 6e6;
const MOST_PICTURES = 16;

export class PictureReader {
  #queue = Promise.resolve();
  #open = pageSignal();
  #getEngine;
  #among;
  #onReading;

  /**
   * @param {() => Pick<Engine, "readPicture">} getEngine
   * @param {string[]} among The games that a picture may show.
   * @param {(reading: Reading) => unknown} onReading The next picture waits for its promise.
   */
  constructor(getEngine, among, onReading) {
    this.#getEngine = getEngine;
    this.#among = among;
    this.#onReading = onReading;
  }

  /** Load the reader while the player chooses a picture. Any failure will show when it is used. */
  warmUp() {
    const nothing = { among: this.#among, width: 0, content: new Uint8Array() };
    this.#getEngine()
      .readPicture(nothing)
      .catch(() => {});
  }

  /** @param {File[]} files They are read in turn, up to the first that fails. */
  read(files) {
    this.#queue = this.#queue.then(async () => {
      try {
        if (files.length > MOST_PICTURES)
          throw new Error(`Choose at most ${MOST_PICTURES} pictures at once.`);
        for (const file of files) await this.#readOne(file);
      } catch (error) {
        if (!this.#open.aborted) notify("picture", reasonOf(error), { problem: true });
      }
    });
  }

  /** @param {File} file */
  async #readOne(file) {
    if (this.#open.aborted) return;
    notify("picture", "Reading the picture…");
    const { width, data } = await pixelsOf(file);
    const content = new Uint8Array(data.buffer);
    const reading = await this.#getEngine().readPicture({ among: this.#among, width, content });
    dismiss("picture");
    await this.#onReading(reading);
  }
}

/** @param {File} file */
async function pixelsOf(file) {
  const name = file.name || "The picture";
  if (file.size > MAX_IMAGE_MEGABYTES * 2 ** 20) {
    throw new Error(`${name} is larger than ${MAX_IMAGE_MEGABYTES} MB.`);
  }
  /** @returns {never} */
  const refuse = () => {
    throw new Error(
      `${name} is damaged, or is not a picture that this browser can open. Try PNG or JPEG.`,
    );
  };
  const pixels = await pixelCount(file).catch(refuse);
  if (pixels > MAX_MEGAPIXELS * 1e6)
    throw new Error(`${name} is larger than ${MAX_MEGAPIXELS} megapixels.`);

  const bitmap = await createImageBitmap(file).catch(refuse);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS_READ / pixels));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context =
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }) ?? refuse();
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * An image element tells the size without decoding what may be a huge picture.
 * @param {File} file
 * @returns {Promise<number>}
 */
function pixelCount(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}
