/** The ways in which a picture comes to a page: chosen, pasted or dropped. */
import { whileOpen } from "../lifetime.js";

/** @import {PictureReader} from "./reading.js" */

/** @param {PictureReader} reader */
export function choosePictures(reader) {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*",
    multiple: true,
  });
  input.addEventListener("change", () => reader.read([...(input.files ?? [])]));
  input.click();
  reader.warmUp();
}

/**
 * Call this before listening for pasted text: a copied file may come with its name as text.
 * @param {PictureReader} reader
 */
export function listenForPictures(reader) {
  whileOpen("paste", (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    const pictures = [...files].filter(({ type }) => type.startsWith("image/"));
    // Office programs put a picture of the copied text beside the text itself.
    const isText = types.includes("text/plain") && types.includes("text/html");
    if (!pictures.length || isText) return;
    event.preventDefault();
    reader.read(pictures);
  });
  whileOpen("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  whileOpen("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    reader.read(files);
  });
}
