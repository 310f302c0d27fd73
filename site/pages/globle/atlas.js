/** The shapes that the globe draws. They are in the script, so it draws before Python is up. */
import { geoCentroid, geoContains, geoDistance } from "d3-geo";
import { feature, merge } from "topojson-client";
import fineOutlines from "../../../data/globle/outlines.json";
import coarseOutlines from "../../../data/globle/outlines-coarse.json";

/** @import {GeometryCollection, MultiPolygon, Topology} from "topojson-specification" */

/** @typedef {[number, number]} Point Longitude and latitude. */
/** @typedef {{name: string, point: Point, area: number, territory: boolean}} Place */

/**
 * One polygon, with a circle around it, so that what is out of sight can be skipped.
 * @typedef {{id: string, shape: GeoJSON.Polygon, center: Point, radius: number}} Piece
 */

export const places = /** @type {Record<string, Place>} */ (
  /** @type {unknown} */ (fineOutlines.places)
);
export const fine = piecesOf(fineOutlines);
export const coarse = piecesOf(coarseOutlines);

/**
 * @param {unknown} outlines
 * @returns {Piece[]}
 */
function piecesOf(outlines) {
  const topology = /** @type {Topology<{land: GeometryCollection}>} */ (outlines);
  const geometries = /** @type {(MultiPolygon & {id: string})[]} */ (
    topology.objects.land.geometries
  );
  return geometries.flatMap((geometry) => {
    // These two are made of parts that the atlas draws a line between.
    const { coordinates } = ["SOM", "CYP"].includes(geometry.id)
      ? merge(topology, [geometry])
      : feature(topology, geometry).geometry;
    return coordinates.map((rings) => {
      const outline = /** @type {Point[]} */ (rings[0]);
      const center = geoCentroid({ type: "MultiPoint", coordinates: outline });
      const radius = Math.max(...outline.map((point) => geoDistance(point, center)));
      /** @type {GeoJSON.Polygon} */
      const shape = { type: "Polygon", coordinates: rings };
      return { id: geometry.id, shape, center, radius };
    });
  });
}

/** @param {Point} point */
export function landAt(point) {
  return fine.find(
    ({ shape, center, radius }) =>
      geoDistance(point, center) <= radius && geoContains(shape, point),
  )?.id;
}

/**
 * Points along a place's border, enough to draw a ring around it.
 * @param {string} id
 */
export function borderOf(id) {
  const pieces = coarse.filter((piece) => piece.id === id);
  const points = /** @type {Point[]} */ (pieces.flatMap(({ shape }) => shape.coordinates[0]));
  return points.length ? points : [places[id].point];
}
