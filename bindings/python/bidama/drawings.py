"""Segments from files: rows of numbers, GeoJSON, WKT, OBJ, SVG and scenes."""
from __future__ import annotations

import json
import os
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._bridge import _arguments as given, _c
from ._bridge._arguments import Floats
from ._bridge._c import ffi, lib
from .items import Wall
from .scene import FilePath, c_path

FORMATS = _c.names("bd_drawing_format", "BD_DRAWING_")
_PLANES = _c.names("bd_plane", "BD_PLANE_")


@dataclass(frozen=True, eq=False, repr=False)
class Drawing:
    """The segments of a file, in its order, and which belong together. See load_drawing."""

    segments: Floats  #: shape (N, 4)
    features: NDArray[np.uint32]  #: for each, the index of its row, geometry, object, shape or wall
    joints: NDArray[np.uint32] | None  #: a number for each end; neighbors share one
    properties: list[dict[str, Any]]  #: for each feature, such as a table's other columns
    crs: Any  #: the file's coordinate system as a GeoJSON "crs", or None

    def __len__(self) -> int:
        return len(self.segments)

    def __repr__(self) -> str:
        return f"<Drawing of {len(self)} segments>"


def _properties(feature: Any) -> dict[str, Any]:
    members = (feature.id, *(feature.properties[i] for i in range(feature.property_count)))
    return {_c.text(member.name): json.loads(_c.text(member.json), strict=False)
            for member in members if member.name}


def _load(path: FilePath, format: str, plane: str, columns: str | None, tolerance: float | None,
          round_walls: bool) -> tuple[Any, list[str]]:
    extras = ffi.new("bd_drawing_extras *", {
        "tolerance": given.number(tolerance or 0, "tolerance"), "details": True,
        "round_walls": round_walls})
    options, names = _c.defaults("bd_drawing_options"), _c.chars(columns, "columns")
    drawing = _c.owned("bd_drawing")
    options.format = _c.choose(format, FORMATS, "format")
    options.plane = _c.choose(plane, _PLANES, "plane")
    options.columns, options.extras, options.notify = names, extras, lib.py_warn
    os.stat(os.fspath(path))  # for Python's own FileNotFoundError

    def read(context: Any) -> None:
        options.context = context
        _c.call(lib.bd_drawing_load, c_path(path), options, drawing, place=f"{os.fsdecode(path)}: ")

    notes = _c.received(read).decode(errors="replace").splitlines()
    return drawing, [f"{os.fsdecode(path)}: {note}" for note in notes]


def load_drawing(path: FilePath, *, format: str = "auto", plane: str = "auto",
                 columns: str | None = None, tolerance: float | None = None) -> Drawing:
    """Reads any file that `bidama cross` does, with its options. A doubt is a warning."""
    drawing, notes = _load(path, format, plane, columns, tolerance, round_walls=False)
    for note in notes:
        _c.warn(note)
    count, details = drawing.count, drawing.details
    return Drawing(
        _c.copied("bd_segment", drawing.segments, count),
        _c.copied("uint32_t", drawing.features, count),
        _c.copied("uint32_t", drawing.joints, 2 * count).reshape(-1, 2) if drawing.joints else None,
        [_properties(details.features[i]) for i in range(details.feature_count if details else 0)],
        json.loads(_c.optional_text(drawing.crs) or "null"))


def load_walls(path: FilePath, *, format: str = "auto", plane: str = "auto",
               columns: str | None = None, tolerance: float | None = None) -> list[Wall]:
    """A drawing as walls for a Scene. An SVG's circles and circular arcs stay round."""
    drawing, notes = _load(path, format, plane, columns, tolerance, round_walls=True)
    for note in notes:
        _c.warn(note)
    scene = _c.owned("bd_scene")
    _c.call(lib.bd_scene_add_drawing, scene, drawing)
    return [Wall._from_c(scene.walls[i]) for i in range(scene.wall_count)]
