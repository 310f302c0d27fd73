/** Draws one frame of the globe. */
import { geoDistance, geoGraticule, geoPath } from "d3-geo";
import { RADIUS_KM } from "../../generated/globle/constants.js";
import { places } from "./atlas.js";

/** @typedef {import("./atlas.js").Point} Point */

/**
 * @typedef {object} Scene
 * @property {Record<string, number>} shades From 0 to 1, by place.
 * @property {string[]} guessed
 * @property {GeoJSON.LineString[]} rings
 * @property {[string, string][]} labels Places and their text, the most important first.
 * @property {boolean} territories Whether they can be guessed.
 */

/**
 * @typedef {object} Frame
 * @property {CanvasRenderingContext2D} context
 * @property {import("d3-geo").GeoProjection} projection
 * @property {number} size
 * @property {Point} center
 * @property {(name: string) => string} color
 * @property {Scene} scene
 */

const GRATICULE = geoGraticule().step([30, 30]).precision(5)();
/** Places that would cover fewer square pixels than this get a dot. */
const SMALLEST_SEEN = 9;

/**
 * @param {Frame} frame
 * @param {import("./atlas.js").Piece[]} pieces
 */
export function paint(frame, pieces) {
  const { context, projection, size, center, color, scene } = frame;
  const path = geoPath(projection, context);
  /** @param {import("d3-geo").GeoPermissibleObjects} shape */
  const trace = (shape) => {
    context.beginPath();
    path(shape);
  };
  context.clearRect(0, 0, size, size);
  context.lineJoin = "round";
  context.beginPath();
  context.arc(size / 2, size / 2, projection.scale(), 0, 2 * Math.PI);
  fill(context, color("sea"));
  stroke(context, color("coast"), 0.75);
  trace(GRATICULE);
  stroke(context, color("grid"), 0.75);

  const inSight = Math.asin(Math.min(1, size / Math.SQRT2 / projection.scale()));
  for (const piece of pieces) {
    if (geoDistance(piece.center, center) - piece.radius > inSight) continue;
    trace(piece.shape);
    fillPlace(frame, piece.id);
    stroke(context, color("coast"), 0.5);
  }
  for (const ring of scene.rings) {
    trace(ring);
    stroke(context, color("guess"), 1.5);
  }
  for (const { id, x, y } of dots(frame)) {
    const stands = scene.guessed.includes(id) ? 1 : (scene.shades[id] ?? 0);
    context.beginPath();
    context.arc(x, y, 2.5 + 3 * stands, 0, 2 * Math.PI);
    fillPlace(frame, id);
    stroke(context, color(stands ? "ink" : "muted"), 1);
  }
  paintLabels(frame);
}

/**
 * The places in view that are too small to see.
 * @param {Frame} frame
 */
export function dots(frame) {
  const smallest = SMALLEST_SEEN * (RADIUS_KM / frame.projection.scale()) ** 2;
  return Object.entries(places).flatMap(([id, { area, point }]) => {
    const spot = area < smallest && isPlayable(id, frame.scene) && locate(frame, point);
    return spot ? [{ id, x: spot[0], y: spot[1] }] : [];
  });
}

/**
 * @param {string} id
 * @param {Scene} scene
 */
export function isPlayable(id, scene) {
  return id in places && (scene.territories || !places[id].territory);
}

/**
 * @param {Frame} frame
 * @param {Point} point
 */
function locate({ projection, center, size }, point) {
  const spot = geoDistance(point, center) < Math.PI / 2 ? projection(point) : null;
  return spot?.every((pixels) => pixels > 0 && pixels < size) ? spot : null;
}

/**
 * @param {Frame} frame
 * @param {string} id
 */
function fillPlace({ context, color, scene }, id) {
  const plain = isPlayable(id, scene) ? "land" : "unused";
  const shade = scene.shades[id];
  fill(context, color(scene.guessed.includes(id) && !shade ? "guess" : plain));
  if (!shade) return;
  context.globalAlpha = 0.15 + 0.85 * shade;
  fill(context, color("likely"));
  context.globalAlpha = 1;
}

/** @param {Frame} frame */
function paintLabels(frame) {
  const { context, color, size } = frame;
  context.font = '650 12px "Libre Franklin", system-ui, sans-serif';
  context.textAlign = "center";
  /** @type {{x: number, y: number, half: number}[]} */
  const taken = [];
  for (const [id, text] of frame.scene.labels) {
    const spot = locate(frame, places[id].point);
    if (!spot) continue;
    const half = context.measureText(text).width / 2 + 3;
    const x = Math.min(Math.max(spot[0], half), size - half);
    const y = [spot[1] - 10, spot[1] + 19].find((row) =>
      taken.every((box) => Math.abs(box.x - x) > box.half + half || Math.abs(box.y - row) > 14),
    );
    if (y === undefined) continue;
    taken.push({ x, y, half });
    context.strokeStyle = color("card");
    context.lineWidth = 3.5;
    context.strokeText(text, x, y);
    context.fillStyle = color("ink");
    context.fillText(text, x, y);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 */
function fill(context, color) {
  context.fillStyle = color;
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 * @param {number} width
 */
function stroke(context, color, width) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}
