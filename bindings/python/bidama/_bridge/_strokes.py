"""Strokes: keyword arguments that broadcast, to an array of bd_stroke and back."""
from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments as given, _c
from ..errors import InvalidError

_MASSES = ("cue_mass", "end_mass")
_NUMBERS = ("direction", "cue_speed", "side", "top", "elevation", *_MASSES)
_CALLS = ("called_ball", "called_pocket")
STRIKE_FIELDS = ("ball", *_NUMBERS)


def _checked(name: str, value: ArrayLike) -> NDArray[Any]:
    if name in _NUMBERS:
        array = given.floats(value, name)
        if name in _MASSES and (array < 0).any():  # to C, -1 would mean the default
            raise InvalidError(f"{name} must not be negative")
        return array
    if name == "place":
        return given.floats(value, name, 2)
    if name in _CALLS:
        return given.integers(value, name, -1, 2**31 - 1)
    if name in ("ball", "push_out"):
        return given.integers(value, name, 0, _c.NO_BOUND if name == "ball" else 1)
    fields = ", ".join((*STRIKE_FIELDS, "place", "push_out", *_CALLS))
    raise TypeError(f"a stroke has no {name!r}, only {fields}")


def pack(fields: Mapping[str, ArrayLike | None], starts: tuple[int, ...] = ()) -> NDArray[Any]:
    """The strokes, in the shape to which the fields and `starts` broadcast. None is left out."""
    arrays = {name: _checked(name, value) for name, value in fields.items() if value is not None}
    for name in "direction", "cue_speed":
        if name not in arrays:
            raise TypeError(f"a stroke needs a {name}")
    shape = given.common_shape(start=starts, **{
        name: array.shape[:-1] if name == "place" else array.shape
        for name, array in arrays.items()})
    # What all share is set once and repeated as bytes, which is far faster than field by field.
    usual = _c.copied("bd_stroke", _c.defaults("bd_stroke"), 1)
    usual["places"] = "place" in arrays
    _put(usual, {name: array for name, array in arrays.items() if array.ndim == 0})
    strokes = np.tile(usual.view(np.uint8), math.prod(shape)).view(usual.dtype).reshape(shape)
    _put(strokes, {name: array for name, array in arrays.items() if array.ndim > 0})
    return strokes


def _put(strokes: NDArray[Any], arrays: dict[str, NDArray[Any]]) -> None:
    for name, array in arrays.items():
        part = strokes["strike"] if name in STRIKE_FIELDS else strokes
        part["position" if name == "place" else name] = array


def pack_one(fields: Mapping[str, ArrayLike | None]) -> Any:
    strokes = pack(fields)
    if strokes.ndim:
        raise InvalidError("one stroke is needed here; play_shots takes arrays of them")
    return _c.ffi.new("bd_stroke *", _c.pointer("bd_stroke", strokes)[0])


def pack_strike(fields: Mapping[str, ArrayLike | None]) -> Any:
    """A bd_strike, for where there is no referee to hear a declaration."""
    for name in fields.keys() - set(STRIKE_FIELDS):
        raise TypeError(f"a strike has no {name!r}, only {', '.join(STRIKE_FIELDS)}")
    stroke = pack_one(fields)
    return _c.ffi.new("bd_strike *", stroke.strike)


def to_table(strokes: NDArray[Any]) -> NDArray[np.void]:
    """With the arguments' names for its columns, and NaN or -1 for what was left out."""
    strike = strokes["strike"]
    masses = {name: np.where(strike[name] == _c.AUTO, np.nan, strike[name]) for name in _MASSES}
    return _c.table(**{name: strike[name] for name in STRIKE_FIELDS} | masses,
                    place=np.where(strokes["places"][..., None], strokes["position"], np.nan),
                    **{name: strokes[name] for name in ("push_out", *_CALLS)})


def from_row(row: np.void) -> dict[str, Any]:
    """As keyword arguments."""
    fields = {name: row[name].item() for name in STRIKE_FIELDS if not np.isnan(row[name])}
    if not np.isnan(row["place"][0]):
        fields["place"] = tuple(row["place"].tolist())
    if row["push_out"]:
        fields["push_out"] = True
    return fields | {name: int(row[name]) for name in _CALLS if row[name] >= 0}


def unpack(stroke: Any) -> dict[str, Any]:
    return from_row(to_table(_c.copied("bd_stroke", stroke, 1))[0])


def unpack_strike(strike: Any) -> dict[str, Any]:
    stroke = _c.defaults("bd_stroke")
    stroke.strike = strike
    return unpack(stroke)
