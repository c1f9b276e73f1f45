"""The exceptions that stand for the C library's statuses."""
from __future__ import annotations

from typing import NamedTuple


class Item(NamedTuple):
    """Something in a world. `kind` is "ball", "wall", "pocket" or "sensor"."""

    kind: str
    id: int
    segment: int = 0


class BidamaError(Exception):
    """A call was refused, and changed nothing. `subject` is the item at fault, if there is one."""

    subject: Item | None = None
    other: Item | None = None


class InvalidError(BidamaError, ValueError):
    """A NaN, a wrong shape, a value out of range, or a malformed file."""


class NotFoundError(BidamaError, KeyError, IndexError):
    """There is no such ball, wall, pocket or sensor: it never was, or it was removed."""

    __str__ = Exception.__str__  # KeyError would put the message in quotes


class OverlapError(InvalidError):
    """`subject` would overlap `other`."""


class LimitError(InvalidError):
    """Something is past one of the library's stated limits."""
