/** Renders SVG as PNG, for home screens and link previews. */
import { json } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";

const jobs = /** @type {{svg: string, width: number}[]} */ (await json(process.stdin));
const images = jobs.map(({ svg, width }) => {
  const options = { fitTo: { mode: /** @type {const} */ ("width"), value: width } };
  const image = new Resvg(svg, { ...options, font: { loadSystemFonts: false } }).render();
  return image.asPng().toString("base64");
});
console.log(JSON.stringify(images));
