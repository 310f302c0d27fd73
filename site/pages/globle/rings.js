/** The line at a given distance from a border, for drawing only. */
import { geoDistance, geoInterpolate, geoRotation } from "d3-geo";
import { RADIUS_KM } from "../../generated/globle/constants.js";

/** @typedef {import("./atlas.js").Point} Point */

const RAYS = 180;
const RADIANS = Math.PI / 180;

/**
 * Rays leave the middle of the border, and each ends at its last point within reach of a vertex.
 * @param {Point[]} border
 * @param {number} km
 * @returns {GeoJSON.LineString}
 */
export function ringAround(border, km) {
  const [longitude, latitude] = middleOf(border);
  // With the middle at the north pole, the rays are meridians.
  const toPole = geoRotation([-longitude, 90 - latitude]);
  const vertices = border.map((point) => toPole(point).map((degrees) => degrees * RADIANS));
  const reach = Math.cos(km / RADIUS_KM);
  const coordinates = [];
  for (let ray = 0; ray < RAYS; ray++) {
    const meridian = (ray * 360) / RAYS;
    let length = 0;
    for (const [lon, lat] of vertices) {
      const [up, along] = [Math.sin(lat), Math.cos(lat) * Math.cos(lon - meridian * RADIANS)];
      const cosine = Math.max(-1, reach / Math.hypot(up, along));
      if (cosine <= 1) length = Math.max(length, Math.atan2(along, up) + Math.acos(cosine));
    }
    if (length) coordinates.push(toPole.invert([meridian, Math.max(-90, 90 - length / RADIANS)]));
  }
  return { type: "LineString", coordinates: [...coordinates, ...coordinates.slice(0, 1)] };
}

/**
 * About the centre of the smallest circle around the points. Even the widest ring goes around it.
 * @param {Point[]} points
 */
function middleOf(points) {
  let middle = points[0];
  for (let step = 2; step < 24; step++) {
    const distances = points.map((point) => geoDistance(point, middle));
    middle = geoInterpolate(middle, points[distances.indexOf(Math.max(...distances))])(1 / step);
  }
  return middle;
}
