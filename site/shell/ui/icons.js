import { html } from "lit-html";

/** Strokes on a 24-unit square. */
const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h3",
  new: "M12 5v14M5 12h14",
  link: "M10 7h-2.5a5 5 0 0 0 0 10H10m4-10h2.5a5 5 0 0 1 0 10H14m-5.5-5h7",
  recent: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
  settings:
    "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m-5 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  close: "m7 7 10 10m0-10L7 17",
  edit: "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3",
  backspace: "M9 5h12v14H9l-6-7zm3.5 4.5 5 5m0-5-5 5",
  paste: "M9 5H6v16h12V5h-3M9 3h6v4H9zm0 9h6m-6 4h4",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2.5-2.5L20 17M15.5 8.5v.5",
  chart: "M6 19V5m6 14v-9m6 9v-5",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
