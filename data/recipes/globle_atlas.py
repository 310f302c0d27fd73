"""Reads the polygons of a TopoJSON atlas, and writes a simplified one."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

RADIUS_KM = 6378.137
GRID_DEGREES = 0.02

Points: TypeAlias = NDArray[np.float64]
"""Rows of longitude and latitude, in degrees."""
Ring: TypeAlias = list[int]
"""Indices of arcs. `~index` is that arc backwards."""


@dataclass(frozen=True, eq=False)
class Polygon:
    name: str
    numeric_code: str | None
    rings: list[Ring]
    """The outline, then any holes."""
    arcs: Sequence[Points]

    @cached_property
    def outline(self) -> Points:
        return _join(self.rings[0], self.arcs)

    @cached_property
    def area_km2(self) -> float:
        return abs(_signed_area(self.outline))

    @cached_property
    def center(self) -> tuple[float, float]:
        x, y, z = unit_vectors(self.outline).mean(axis=0)
        return float(np.degrees(np.arctan2(y, x))), float(np.degrees(np.arctan2(z, np.hypot(x, y))))

    def is_in(self, boxes: Sequence[Sequence[float]]) -> bool:
        lon, lat = self.center
        return any(
            west <= lon <= east and south <= lat <= north for west, south, east, north in boxes
        )


def unit_vectors(points: Points) -> NDArray[np.float64]:
    lon, lat = np.radians(points).T
    return np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])


def read(content: bytes) -> list[Polygon]:
    atlas = json.loads(content)
    scale, shift = atlas["transform"]["scale"], atlas["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in atlas["arcs"]]
    return [
        Polygon(shape["properties"]["name"], shape.get("id"), rings, arcs)
        for shape in atlas["objects"]["countries"]["geometries"]
        for rings in (shape["arcs"] if shape["type"] == "MultiPolygon" else [shape["arcs"]])
    ]


def simplified(shapes: Mapping[str, Sequence[Polygon]], tolerance: float) -> dict[str, Any]:
    """One atlas's polygons, by id. Neighbours share arcs, so no gap opens between them."""
    source = next(polygon for polygons in shapes.values() for polygon in polygons).arcs
    grid = [np.round(_thin(arc, tolerance) / GRID_DEGREES) for arc in source]
    thinned = [arc * GRID_DEGREES for arc in grid]
    numbers: dict[int, int] = {}

    def survives(ring: Ring) -> bool:
        # A speck can turn inside out, and would then be drawn as the whole globe.
        before, after = (_signed_area(_join(ring, arcs)) for arcs in (source, thinned))
        return before * after > 0 and abs(after) > 3 * (111 * tolerance) ** 2

    def renumbered(arc: int) -> int:
        number = numbers.setdefault(max(arc, ~arc), len(numbers))
        return number if arc >= 0 else ~number

    geometries = []
    for shape_id, polygons in shapes.items():
        kept = [list(filter(survives, p.rings)) for p in polygons if survives(p.rings[0])]
        if kept:
            arcs = [[list(map(renumbered, ring)) for ring in rings] for rings in kept]
            geometries.append({"type": "MultiPolygon", "id": shape_id, "arcs": arcs})
    return {
        "type": "Topology",
        "transform": {"scale": [GRID_DEGREES] * 2, "translate": [0, 0]},
        "objects": {"land": {"type": "GeometryCollection", "geometries": geometries}},
        "arcs": [np.diff(grid[arc], axis=0, prepend=0).astype(int).tolist() for arc in numbers],
    }


def _join(ring: Ring, arcs: Sequence[Points]) -> Points:
    return np.concatenate([arcs[arc] if arc >= 0 else arcs[~arc][::-1] for arc in ring])


def _signed_area(points: Points) -> float:
    lon, sine = np.unwrap(np.radians(points[:, 0])), np.sin(np.radians(points[:, 1]))
    return float(np.diff(lon) @ (sine[1:] + sine[:-1]) / 2 * RADIUS_KM**2)


def _thin(arc: Points, tolerance: float) -> Points:
    """Douglas–Peucker, on chords through the sphere."""
    vectors = unit_vectors(arc)
    kept, spans = {0, len(arc) - 1}, [(0, len(arc) - 1)]
    while spans:
        first, last = spans.pop()
        offsets, chord = vectors[first:last] - vectors[first], vectors[last] - vectors[first]
        along = np.clip(offsets @ chord / max(chord @ chord, 1e-18), 0, 1)
        strays = np.linalg.norm(offsets - np.outer(along, chord), axis=1)
        if last - first > 1 and strays.max() > np.radians(tolerance):
            middle = first + int(strays.argmax())
            kept.add(middle)
            spans += [(first, middle), (middle, last)]
    return arc[sorted(kept)]
