"""The balls of a scene, a world or a match, as a column for each quantity."""
from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments as given, _c
from ._arguments import Floats

# Where each column is in a bd_ball_state, and for whole numbers their range.
COLUMNS: dict[str, tuple[str, str, tuple[int, int] | None]] = {
    "positions": ("ball", "position", None), "velocities": ("ball", "velocity", None),
    "spins": ("ball", "spin", None), "radii": ("ball", "radius", None),
    "masses": ("ball", "mass", None), "heights": ("ball", "height", None),
    "climbs": ("ball", "climb", None), "pocketed_in": ("ball", "pocket", (-1, 2**31 - 1)),
    "layers": ("tags", "layer", (0, 31)), "ignores": ("tags", "ignores", (0, 2**32 - 1)),
    "users": ("tags", "user", (0, 2**64 - 1)),
}


def column(states: NDArray[Any], name: str) -> NDArray[Any]:
    part, field, _ = COLUMNS[name]
    view: NDArray[Any] = states[part][field]
    return view


def put_columns(states: NDArray[Any], columns: dict[str, ArrayLike]) -> None:
    for name, value in columns.items():
        if name not in COLUMNS:
            raise TypeError(f"balls have no {name!r}, only {', '.join(COLUMNS)}")
        cells, limits = column(states, name), COLUMNS[name][2]
        array = (given.integers(value, name, *limits) if limits else
                 given.floats(value, name, *cells.shape[1:]))
        cells[...] = given.spread(array, cells.shape, name)


def new_states(positions: ArrayLike, columns: dict[str, ArrayLike]) -> NDArray[Any]:
    positions = given.rows(positions, "positions", 2)
    states, usual = _c.records("bd_ball_state", len(positions)), _c.lib.bd_ball_defaults()
    put_columns(states, {"positions": positions, "radii": usual.radius, "masses": usual.mass,
                         "pocketed_in": usual.pocket, **columns})
    return states


def scene_states(scene: Any) -> NDArray[Any]:
    states = _c.records("bd_ball_state", scene.ball_count)
    states["id"] = np.arange(scene.ball_count)
    states["ball"] = _c.copied("bd_ball", scene.balls, scene.ball_count)
    if scene.ball_tags:
        states["tags"] = _c.copied("bd_tags", scene.ball_tags, scene.ball_count)
    return states


class Balls:
    """Each array has a row for each ball. It is a read-only copy, so it never goes stale."""

    __slots__ = ()

    def _states(self) -> NDArray[Any]:
        raise NotImplementedError

    def _column(self, name: str) -> NDArray[Any]:
        return given.read_only(column(self._states(), name))

    @property
    def positions(self) -> Floats:
        """The centers, shape (N, 2). In a periodic box they are wrapped."""
        return self._column("positions")

    @property
    def velocities(self) -> Floats:
        """Shape (N, 2)."""
        return self._column("velocities")

    @property
    def spins(self) -> Floats:
        """Angular velocities in radians per time, shape (N, 3)."""
        return self._column("spins")

    @property
    def radii(self) -> Floats:
        """Shape (N,)."""
        return self._column("radii")

    @property
    def masses(self) -> Floats:
        """Shape (N,)."""
        return self._column("masses")

    @property
    def heights(self) -> Floats:
        """With a slate, the gap under each ball."""
        return self._column("heights")

    @property
    def climbs(self) -> Floats:
        """With a slate, each ball's upward speed."""
        return self._column("climbs")

    @property
    def pocketed_in(self) -> NDArray[np.int32]:
        """The pocket that each ball is in, or -1."""
        return self._column("pocketed_in")

    @property
    def in_play(self) -> NDArray[np.bool_]:
        """Which balls are in no pocket."""
        return given.read_only(self.pocketed_in < 0)

    @property
    def layers(self) -> NDArray[np.uint32]:
        """From 0 to 31. Two things pass through each other if either ignores the other's layer."""
        return self._column("layers")

    @property
    def ignores(self) -> NDArray[np.uint32]:
        """For each ball, a sum of `1 << layer`."""
        return self._column("ignores")

    @property
    def users(self) -> NDArray[np.uint64]:
        """Values of your own, which events hand back."""
        return self._column("users")
