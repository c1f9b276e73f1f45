"""Where segments meet. Each kind is exact, and each number is the double nearest the true one."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._bridge import _arguments as given, _c
from ._bridge._arguments import Floats
from ._bridge._c import ffi, lib
from .drawings import Drawing
from .errors import InvalidError

Segments = ArrayLike | Drawing
_KINDS = np.array(_c.names("bd_meet_kind", "BD_MEET_"))


def _as_segments(value: ArrayLike, name: str) -> Floats:
    """Each is x1, y1, x2, y2, or two points."""
    array = given.floats(value, name)
    if array.shape[-2:] == (2, 2):
        return array.reshape(*array.shape[:-2], 4)
    return given.floats(array, name, 4)


class _Lines:
    """A bd_lines, and what it points into."""

    def __init__(self, source: Segments, name: str) -> None:
        drawing = source if isinstance(source, Drawing) else None
        segments = _as_segments(source.segments if isinstance(source, Drawing) else source, name)
        segments = given.rows(segments, name, 4)
        count = len(segments)
        self.features = np.arange(count, dtype=np.uint32)
        self.parts = {"segments": _c.pointer("bd_segment", segments)}
        if drawing is not None:
            self.features = _numbers(drawing.features, (count,), "features")
            self.parts["features"] = _c.pointer("uint32_t", self.features)
        if drawing is not None and drawing.joints is not None:
            joints = _numbers(drawing.joints, (count, 2), "joints")
            self.parts["joints"] = _c.pointer("bd_joints", joints)
        self.raw = ffi.new("bd_lines *", {**self.parts, "count": count})[0]


def _numbers(value: ArrayLike, shape: tuple[int, ...], name: str) -> NDArray[np.uint32]:
    array = given.spread(given.integers(value, name, 0, 2**32 - 1), shape, name)
    return np.array(array, np.uint32, order="C")


def _meeting_columns(meetings: NDArray[Any]) -> dict[str, NDArray[Any]]:
    kind = meetings["kind"]
    is_overlap = kind == lib.BD_MEET_OVERLAP
    meets = is_overlap | (kind == lib.BD_MEET_CROSS) | (kind == lib.BD_MEET_TOUCH)
    return {"kind": np.asarray(_KINDS[kind], _KINDS.dtype),
            **{name: np.where(meets, meetings["point"][..., i], np.nan)
               for i, name in enumerate("xy")},
            **{f"{name}2": np.where(is_overlap, meetings["point2"][..., i], np.nan)
               for i, name in enumerate("xy")},
            **{name: np.where(meets, meetings[name], np.nan) for name in ("ta", "tb")}}


def intersect(a: ArrayLike, b: ArrayLike, *, lines: bool = False) -> NDArray[np.void]:
    """The pair test, on arrays of shape (..., 4) that broadcast.

    The columns are `kind` ("cross", "touch", "overlap" or "none"), the point `x`, `y`, an overlap's
    other end `x2`, `y2`, and how far along each segment the point is, `ta` and `tb`. What does not
    apply is NaN. As infinite `lines` the kinds are "cross", "parallel" and "same".
    """
    shape, (first, second) = _paired(4, a=_as_segments(a, "a"), b=_as_segments(b, "b"))
    meetings, error = _c.records("bd_meeting", shape), ffi.new("bd_error *")
    if lib.py_intersect(_c.pointer("bd_segment", first), _c.pointer("bd_segment", second),
                        meetings.size, bool(lines), _c.pointer("bd_meeting", meetings), error):
        raise _c.exception(error, f"pair {error.subject.id}: ")
    return _c.table(**_meeting_columns(meetings))


def _paired(width: int, **arrays: ArrayLike) -> tuple[tuple[int, ...], list[Floats]]:
    checked = {name: given.floats(array, name, width) for name, array in arrays.items()}
    shape = given.common_shape(**{name: array.shape[:-1] for name, array in checked.items()})
    return shape, [np.ascontiguousarray(np.broadcast_to(array, (*shape, width)))
                   for array in checked.values()]


def orientation(a: ArrayLike, b: ArrayLike, c: ArrayLike) -> NDArray[np.int8]:
    """1 where `c` is left of the line from `a` to `b`, -1 where it is right, and 0 on it."""
    shape, points = _paired(2, a=a, b=b, c=c)
    signs = np.empty(shape, np.int8)
    lib.py_orientations(*(_c.pointer("bd_vec2", array) for array in points), signs.size,
                        _c.pointer("int8_t", signs))
    return signs


def direction(degrees: ArrayLike) -> Floats:
    """Unit vectors, shape (..., 2). Unlike cos and sin, they have the same bits on any platform."""
    angles = given.floats(degrees, "degrees")
    vectors = np.empty((*angles.shape, 2))
    lib.py_directions(_c.pointer("double", angles), angles.size, _c.pointer("bd_vec2", vectors))
    return vectors


def _query(segments: Segments, others: Segments | None, strict: bool,
           neighbors: bool) -> tuple[Any, _Lines, _Lines]:
    first = _Lines(segments, "segments")
    second = first if others is None else _Lines(others, "others")
    query = _c.defaults("bd_crossing_query")
    query.segments, query.count, query.strict = first.raw.segments, first.raw.count, bool(strict)
    query.joints = ffi.NULL if neighbors else first.raw.joints
    if others is not None:
        query.between, query.others, query.other_count = True, second.raw.segments, second.raw.count
    return query, first, second


def cross(segments: Segments, others: Segments | None = None, *, strict: bool = False,
          neighbors: bool = False) -> NDArray[np.void]:
    """Every pair that meets among `segments`, of shape (N, 4), or between them and `others`.

    The rows are sorted by `a` and `b`, and have the columns of `intersect` between those and
    `feature_a`, `feature_b`. `strict` keeps the kind "cross" only. The touches at the joints of a
    Drawing's polylines are left out, unless `neighbors` is true.
    """
    query, first, second = _query(segments, others, strict, neighbors)
    found = np.frombuffer(_c.written(lib.py_find_crossings, query), _c.dtype("bd_crossing"))
    a, b = found["a"].astype(np.int64), found["b"].astype(np.int64)
    order = np.argsort(a * len(second.features) + b)
    columns = {"a": a, "b": b, **_meeting_columns(found["meeting"]),
               "feature_a": first.features[a], "feature_b": second.features[b]}
    return _c.table(**{name: column[order] for name, column in columns.items()})


class Counts(NamedTuple):
    """How many pairs meet in each way."""

    cross: int
    touch: int
    overlap: int


def count_crossings(segments: Segments, others: Segments | None = None, *, strict: bool = False,
                    neighbors: bool = False) -> Counts:
    """Like `cross`, but faster, and with no memory for each pair."""
    query, _first, _second = _query(segments, others, strict, neighbors)
    counts = _c.filled("bd_crossing_counts", lib.bd_count_crossings, query)
    return Counts(counts.cross, counts.touch, counts.overlap)


def _on_network(function: Any, sets: tuple[Segments, ...], *arguments: Any) -> None:
    if not sets:
        raise InvalidError("at least one set of segments is needed")
    lines = [_Lines(each, "segments") for each in sets]
    raw, network = ffi.new("bd_lines[]", [each.raw for each in lines]), _c.defaults("bd_network")
    network.sets, network.set_count = raw, len(lines)
    _c.call(function, network, *arguments)


@dataclass(frozen=True, eq=False)
class Pieces:
    """Polylines that meet only at their ends, laid out as for shapely.from_ragged_array.

    Piece i is `points[offsets[i]:offsets[i + 1]]`, or just `pieces[i]`. For each point, `segments`
    is the one that it comes from, `along` is where on that, and equal points share their number in
    `vertices`. `lost` counts the lines that had no length, or none left on the grid.
    """

    points: Floats = field(repr=False)
    offsets: NDArray[np.int64] = field(repr=False)
    segments: NDArray[np.uint32] = field(repr=False)
    along: Floats = field(repr=False)
    vertices: NDArray[np.uint32] = field(repr=False)
    lost: int

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> Floats:
        return self.points[self.offsets[:-1][index]:self.offsets[1:][index]]


def split(*sets: Segments, grid: float | None = None, merge: bool = False) -> Pieces:
    """Cuts every line where it meets another or itself. Segments are numbered on through the sets.

    `grid` snaps all points to its multiples, and `merge` keeps one of each set of identical pieces.
    """
    options, raw = _c.defaults("bd_split_options"), _c.owned("bd_pieces")
    options.grid, options.merge = given.number(grid or 0, "grid"), bool(merge)
    _on_network(lib.bd_split, sets, options, raw)
    offsets = (_c.copied("size_t", raw.starts, raw.count + 1).astype(np.int64) if raw.count
               else np.zeros(1, np.int64))
    count = int(offsets[-1])
    return Pieces(_c.copied("bd_vec2", raw.points, count), offsets,
                  _c.copied("uint32_t", raw.segments, count),
                  _c.copied("double", raw.positions, count),
                  _c.copied("uint32_t", raw.vertices, count), raw.lost_count)


class Nodes(NamedTuple):
    """`places` has the columns `x`, `y`, `kind`, `degree`, `first` and `count`. The last two say
    which part of `segments` lists those that meet there."""

    places: NDArray[np.void]
    segments: NDArray[np.uint32]


def nodes(*sets: Segments) -> Nodes:
    """Each place where lines meet, once. With several sets, only where different sets do."""
    raw = _c.owned("bd_nodes")
    _on_network(lib.bd_find_nodes, sets, raw)
    items = _c.copied("bd_node", raw.items, raw.count)
    first, count = items["first"].astype(np.int64), items["count"].astype(np.int64)
    places = _c.table(x=items["point"][:, 0], y=items["point"][:, 1], kind=_KINDS[items["kind"]],
                      degree=items["degree"], first=first, count=count)
    return Nodes(places, _c.copied("uint32_t", raw.segments, int((first + count).max(initial=0))))
