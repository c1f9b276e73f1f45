"""Calling the C library: statuses, ownership, names of constants, and structs as NumPy records."""
from __future__ import annotations

import functools
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._native import ffi as ffi, lib as lib
from ..errors import (BidamaError, InvalidError, Item, LimitError, NotFoundError, OverlapError)

AUTO = -1.0
NO_BOUND = 2**64 - 1  # BD_NO_BALL too

_EXCEPTIONS: dict[int, type[Exception]] = {
    lib.BD_NOT_FOUND: NotFoundError, lib.BD_OVERLAP: OverlapError, lib.BD_LIMIT: LimitError,
    lib.BD_NO_MEMORY: MemoryError, lib.BD_IO: OSError,
}


@functools.cache
def names(enum: str, prefix: str) -> tuple[str, ...]:
    """An enumeration's names by value, so that BD_HAND_OUTSIDE_RING is "outside-ring"."""
    elements = ffi.typeof(enum).elements
    return tuple(elements[value].removeprefix(prefix).lower().replace("_", "-")
                 for value in range(len(elements)))


def choose(word: str, choices: Sequence[str], name: str) -> int:
    if not isinstance(word, str) or word not in choices:
        raise InvalidError(f"{name} is {word!r}, but must be one of {', '.join(choices)}")
    return choices.index(word)


def text(chars: Any) -> str:
    return str(ffi.string(chars).decode(errors="replace"))


def optional_text(chars: Any) -> str | None:
    return text(chars) if chars != ffi.NULL else None


def chars(words: str | None, name: str) -> Any:
    if words is None:
        return ffi.NULL
    if not isinstance(words, str):
        raise TypeError(f"{name} must be a string, not {type(words).__name__}")
    if "\0" in words:
        raise InvalidError(f"{name} must not hold a null character")
    return ffi.new("char[]", words.encode())


def item(raw: Any) -> Item | None:
    kind = names("bd_item_kind", "BD_ITEM_")[raw.kind]
    return Item(kind, raw.id, raw.segment) if raw.kind else None


def exception(error: Any, place: str = "") -> Exception:
    made = _EXCEPTIONS.get(error.status, InvalidError)(place + text(error.message))
    if isinstance(made, BidamaError):
        made.subject, made.other = item(error.subject), item(error.other)
    return made


def call(function: Any, *arguments: Any, place: str = "") -> None:
    """Calls a function that takes a bd_error last, with the GIL released."""
    error = ffi.new("bd_error *")
    if function(*arguments, error):
        raise exception(error, place)


def filled(kind: str, function: Any, *arguments: Any) -> Any:
    """The struct that a function fills as its last argument but for the error."""
    result = ffi.new(f"{kind} *")
    call(function, *arguments, result)
    return result


def created(kind: str, function: Any, *arguments: Any) -> Any:
    """Likewise a bd_world or a bd_game, which is destroyed with its last reference."""
    return ffi.gc(filled(f"{kind} *", function, *arguments)[0], getattr(lib, f"{kind}_destroy"))


def owned(kind: str) -> Any:
    """An empty struct, whose arrays are freed with its last reference."""
    return ffi.gc(ffi.new(f"{kind} *"), getattr(lib, f"{kind}_free"))


def defaults(kind: str, *arguments: Any) -> Any:
    value = getattr(lib, f"{kind}_defaults")(*arguments)
    return ffi.new(ffi.getctype(ffi.typeof(value), "*"), value)


@functools.cache
def dtype(kind: Any) -> np.dtype[Any]:
    """A C type's layout for NumPy. A struct of doubles, such as a vector, is a subarray."""
    kind = ffi.typeof(kind) if isinstance(kind, str) else kind
    if kind.cname.removeprefix("struct ") in ("bd_vec2", "bd_vec3", "bd_quat", "bd_segment"):
        return np.dtype((np.float64, (ffi.sizeof(kind) // 8,)))
    if kind.kind == "struct":
        fields = [(name, field) for name, field in kind.fields if name != "reserved"]
        return np.dtype({"names": [name for name, _ in fields],
                         "formats": [dtype(field.type) for _, field in fields],
                         "offsets": [field.offset for _, field in fields],
                         "itemsize": ffi.sizeof(kind)})
    letter = {"double": "f", "_Bool": "b"}.get(kind.cname, "i" if "int" == kind.cname[:3] else "u")
    return np.dtype(f"{letter}{ffi.sizeof(kind)}")


def records(kind: str, shape: int | tuple[int, ...]) -> NDArray[Any]:
    """Zeroed structs. Copying them with NumPy would leave `reserved` undefined."""
    return np.zeros(shape, dtype(kind))


def pointer(kind: str, array: NDArray[Any]) -> Any:
    """The start of a contiguous array, which it keeps alive."""
    if not array.flags.c_contiguous:
        raise ValueError("the C library needs a contiguous array")
    return ffi.from_buffer(f"{kind}[]", array.reshape(-1).view(np.uint8))


def copied(kind: str, start: Any, count: int) -> NDArray[Any]:
    """An array of our own, from one whose owner the caller holds."""
    array = records(kind, count)
    if count:
        ffi.memmove(pointer(kind, array), start, count * ffi.sizeof(kind))
    return array


def table(**columns: NDArray[Any]) -> NDArray[np.void]:
    """A structured array, with the shape of the first column."""
    shape = next(iter(columns.values())).shape
    rows = np.empty(shape, [(name, column.dtype, column.shape[len(shape):])
                            for name, column in columns.items()])
    for name, column in columns.items():
        rows[name] = column
    return rows


class _Received(bytearray):
    failure: BaseException | None = None


def _note_failure(kind: Any, failure: BaseException, traceback: Any) -> None:
    ffi.from_handle(traceback.tb_frame.f_locals["context"]).failure = failure


def py_take_bytes(context: Any, start: Any, size: int) -> bool:
    ffi.from_handle(context).extend(ffi.buffer(start, size))
    return True


def py_warn(context: Any, path: Any, message: Any) -> None:
    ffi.from_handle(context).extend(ffi.string(message) + b"\n")


ffi.def_extern(onerror=_note_failure)(py_take_bytes)
ffi.def_extern(onerror=_note_failure)(py_warn)


def received(send: Callable[[Any], None]) -> bytearray:
    """What C passes to py_take_bytes or py_warn, with the context that `send` is given.

    An exception on the way, such as Ctrl-C, is raised once C has returned."""
    data = _Received()
    try:
        send(ffi.new_handle(data))
    finally:
        if data.failure:
            raise data.failure from None
    return data


def written(function: Any, *arguments: Any) -> bytearray:
    """What a function writes to the sink that it takes last but for the error."""
    return received(lambda context: call(function, *arguments, lib.py_take_bytes, context))


def warn(message: str) -> None:
    """As from the caller of the function that calls this."""
    warnings.warn(message, RuntimeWarning, stacklevel=3)
