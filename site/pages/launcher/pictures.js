/** A picture that comes to the launcher opens the game that it shows. */
import { Engine } from "../../shell/engine/engine.js";
import { openGameOf } from "../../shell/pictures/handover.js";
import { PictureReader } from "../../shell/pictures/reading.js";
import { choosePictures, listenForPictures } from "../../shell/pictures/ways-in.js";
import { release, siteUrl } from "../../shell/release.js";
import { notify } from "../../shell/ui/notices.js";
import { region } from "../../shell/ui/region.js";
import { takeShared } from "../../worker/shared-picture.js";

export function offerPictures() {
  // A copy of the site may hold only some of the games.
  /** @param {string} game */
  const isHere = (game) => document.querySelector(`#games a[href="${game}/"]`) !== null;
  const among = Object.keys(release.readers).filter(isHere);
  region("read-picture").hidden = !among.length;
  if (!among.length) return;

  /** @type {Engine | undefined} */
  let engine;
  const getEngine = () => {
    if (engine && engine.state !== "failed") return engine;
    engine = new Engine();
    engine.start();
    return engine;
  };
  const reader = new PictureReader(getEngine, among, (reading) => {
    if (!among.includes(reading.game))
      throw new Error("This site has no solver for the game in the picture.");
    openGameOf(reading);
  });
  // The first picture opens its game, whose page takes any others.
  const first = {
    read: (/** @type {File[]} */ files) => {
      if (files.length > 1) {
        notify(
          "pictures",
          "Only the first picture was read. Add the others with the Picture button.",
          { lasting: true },
        );
      }
      reader.read(files.slice(0, 1));
    },
    warmUp: () => reader.warmUp(),
  };
  listenForPictures(first);
  region("read-picture").addEventListener("click", () => choosePictures(first));

  if (location.hash !== "#shared") return;
  history.replaceState(null, "", location.pathname);
  takeShared(siteUrl("")).then((file) =>
    file
      ? reader.read([file])
      : notify("picture", "No picture came with what was shared.", { problem: true }),
  );
}
