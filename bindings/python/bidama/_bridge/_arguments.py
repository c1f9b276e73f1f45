"""Turning what a caller passes into numbers and arrays of our own, or saying what is wrong."""
from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import InvalidError

Floats = NDArray[np.float64]
Point = tuple[float, float]


def _array(value: ArrayLike, name: str, kinds: str, wanted: str) -> NDArray[Any]:
    if np.ma.is_masked(value):
        raise InvalidError(f"{name} has masked values")
    try:
        array = np.asarray(value)
    except ValueError:
        raise InvalidError(f"{name} has rows of different lengths") from None
    if array.size and array.dtype.kind not in kinds:
        found = f"values of type {array.dtype}" if array.ndim else repr(value)
        raise TypeError(f"{name} takes {wanted}, not {found}")
    return array


def _refuse_first(is_bad: NDArray[np.bool_], array: NDArray[Any], name: str, rule: str) -> None:
    if is_bad.any():
        index = np.unravel_index(is_bad.argmax(), is_bad.shape)
        place = f"[{', '.join(map(str, index))}]" if index else ""
        raise InvalidError(f"{name}{place} is {array[index]}, but must be {rule}")


def floats(value: ArrayLike, name: str, width: int | None = None) -> Floats:
    """A finite copy, which no other thread can change, with `width` as its last dimension."""
    array = np.array(_array(value, name, "fiu", "real numbers"), np.float64, order="C")
    if width and array.shape == (0,):
        array = array.reshape(0, width)
    if width and array.shape[-1:] != (width,):
        raise InvalidError(f"{name} has shape {array.shape}, but its last size must be {width}")
    _refuse_first(~np.isfinite(array), array, name, "finite")
    return array


def rows(value: ArrayLike, name: str, width: int) -> Floats:
    array = floats(value, name, width)
    if array.ndim != 2:
        raise InvalidError(f"{name} has shape {array.shape}, but must have shape (N, {width})")
    return array


def integers(value: ArrayLike, name: str, low: int, high: int) -> NDArray[Any]:
    array = _array(value, name, "iub", "whole numbers")
    array = array.astype(np.uint8) if array.dtype == bool else array
    _refuse_first((array < low) | (array > high), array, name, f"from {low} to {high}")
    return array


def spread(array: NDArray[Any], shape: tuple[int, ...], name: str) -> NDArray[Any]:
    try:
        return np.broadcast_to(array, shape)
    except ValueError:
        raise InvalidError(f"{name} has shape {array.shape}, which does not fit {shape}") from None


def common_shape(**shapes: tuple[int, ...]) -> tuple[int, ...]:
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        listed = ", ".join(f"{name} {shape}" for name, shape in shapes.items() if shape)
        raise InvalidError(f"these shapes do not broadcast together: {listed}") from None


def number(value: float, name: str) -> float:
    array = floats(value, name)
    if array.ndim:
        raise InvalidError(f"{name} has shape {array.shape}, but must be one number")
    return float(array)


def point(value: ArrayLike, name: str) -> Point:
    array = floats(value, name)
    if array.shape != (2,):
        raise InvalidError(f"{name} has shape {array.shape}, but must be two numbers")
    return float(array[0]), float(array[1])


def whole(value: SupportsIndex, name: str, low: int = 0, high: int = 2**64 - 1) -> int:
    """A count may be written as 1e6."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        index = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} takes a whole number, not {value!r}") from None
    if not low <= index <= high:
        raise InvalidError(f"{name} is {index}, but must be from {low} to {high}")
    return index


def layer_bits(layers: Iterable[int], name: str) -> int:
    if not isinstance(layers, Iterable):
        raise TypeError(f"{name} takes a list of layers, not {layers!r}")
    return sum({1 << whole(layer, f"a layer in {name}", 0, 31) for layer in layers})


def set_bits(bits: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(32) if bits >> bit & 1)


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """So that writing into a copy fails, instead of seeming to work."""
    array = np.ascontiguousarray(array)
    array.flags.writeable = False
    return array
