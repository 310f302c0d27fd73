/** A picture that comes to the launcher opens the game that it shows. */
import { Engine } from "../../shell/engine/engine.js";
import { openGameOf } from "../../shell/pictures/handover.js";
import { PictureReader } from "../../shell/pictures/reading.js";
import { choosePictures, listenForPictures } from "../../shell/pictures/ways-in.js";
import { siteUrl } from "../../shell/release.js";
import { notify } from "../../shell/ui/notices.js";
import { region } from "../../shell/ui/region.js";
import { takeShared } from "../../worker/shared-picture.js";

export function offerPictures() {
  /** @type {import("../../shell/engine/engine.js").Files} */
  const files = { readers: {}, lazy: {}, optional: {} };
  for (const tag of document.querySelectorAll("script.reader")) {
    const { readers, lazy } = JSON.parse(tag.textContent);
    Object.assign(files.readers, readers);
    Object.assign(files.lazy, lazy);
  }
  // A copy of the site may hold only some of the games.
  const among = Object.keys(files.readers);
  region("read-picture").hidden = !among.length;
  if (!among.length) return;

  /** @type {Engine | undefined} */
  let engine;
  const getEngine = () => {
    if (engine && engine.state !== "failed") return engine;
    engine = new Engine(files);
    engine.start();
    return engine;
  };
  const reader = new PictureReader(getEngine, among, (readings) => {
    if (!among.includes(readings[0].game))
      throw new Error("This site has no solver for the game in the picture.");
    openGameOf(readings);
  });
  listenForPictures(reader);
  region("read-picture").addEventListener("click", () => choosePictures(reader));

  if (location.hash !== "#shared") return;
  history.replaceState(null, "", location.pathname);
  takeShared(siteUrl("")).then((pictures) =>
    pictures.length
      ? reader.read(pictures)
      : notify("picture", "No picture came with what was shared.", { problem: true }),
  );
}
