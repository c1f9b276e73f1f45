"""What advancing a world gives back."""
from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import pictures
from ._bridge import _c
from ._bridge._arguments import Floats, Point
from .errors import InvalidError, Item
from .scene import Scene

if TYPE_CHECKING:
    from matplotlib.axes import Axes

EVENT_TYPES = _c.names("bd_event_type", "BD_EVENT_")
MOTIONS = _c.names("bd_motion", "BD_MOTION_")


class Collisions(NamedTuple):
    """Counts of impacts between balls, and on walls."""

    ball: int
    wall: int


class Counters(NamedTuple):
    """Work in the units of `max_work`, bytes held, and how often contacts could not be solved."""

    work: int
    memory: int
    last_resorts: int


class Hit(NamedTuple):
    """What a probe meets, how far it travels, where it then is, and the way toward the item."""

    item: Item
    distance: float
    position: Point
    normal: Point


@dataclass(frozen=True, eq=False)
class Run:
    """Why an advance stopped, the clock then, and the events that were asked for.

    `stopped` is "until", "rest", "apart", "limit", "work", "event" or "crushed". An event has a
    `time`, a `type` of EVENT_TYPES, the ball `a`, what it met `b`, and the other fields of a
    bd_event. Where C shares one place between two fields, the one that does not apply is NaN.
    """

    stopped: str
    time: float
    events: NDArray[np.void] = field(repr=False)


def event_table(raw: NDArray[Any]) -> NDArray[np.void]:
    is_path = (raw["type"] == _c.lib.BD_EVENT_PATH)
    is_vertical = is_path | (raw["type"] == _c.lib.BD_EVENT_SLATE)
    return _c.table(
        time=raw["time"], type=np.array(EVENT_TYPES)[raw["type"]], a=raw["a"].astype(np.int64),
        b=raw["b"].astype(np.int64), segment=raw["segment"], point=raw["point"],
        normal=np.where(is_vertical[:, None], np.nan, raw["normal"]), impulse=raw["impulse"],
        velocity=raw["velocity"],
        other_velocity=np.where(is_path[:, None], np.nan, raw["other_velocity"]),
        acceleration=np.where(is_path[:, None], raw["acceleration"], np.nan),
        height=np.where(is_vertical, raw["vertical"]["height"], np.nan),
        climb=np.where(is_vertical, raw["vertical"]["climb"], np.nan),
        motion=np.where(is_path, np.array(MOTIONS)[raw["motion"]], ""), side=raw["side"],
        user_a=raw["user_a"], user_b=raw["user_b"])


@dataclass(frozen=True)
class Measurement:
    """Sums over an interval, made inside the engine. Lasting contact adds nothing to them.

    `kinetic_integral` is of the kinetic energy without spin, and `virial` is the sum of impulse
    times distance over the impacts between balls.
    """

    duration: float
    kinetic_integral: float
    virial: float
    wall_impulse: float
    area: float | None

    def _known_area(self) -> float:
        if self.area is None:
            raise InvalidError("outside a periodic box, this needs measure(area=...)")
        return self.area

    @property
    def pressure(self) -> float:
        """The mean, by the virial theorem, as a force per length."""
        return (2 * self.kinetic_integral + self.virial) / (2 * self._known_area() * self.duration)

    @property
    def compressibility(self) -> float:
        """Z: the pressure over that of an ideal gas with the same kinetic energy."""
        work = self.pressure * self._known_area() * self.duration
        return work / self.kinetic_integral if self.kinetic_integral else np.nan

    @property
    def wall_force(self) -> float:
        """The mean, on all walls together. Divide by their length for the pressure on them."""
        return self.wall_impulse / self.duration


@dataclass(frozen=True, eq=False)
class Frames:
    """`times` has shape (T,), and the rest (T, N, 2). The positions are not wrapped."""

    times: Floats
    positions: Floats
    velocities: Floats


@dataclass(frozen=True, eq=False)
class Trace:
    """A run with its paths, which shows itself in a notebook.

    `pieces` has points along each piece of a path, shape (P, K, 2), and `balls` has the index in
    `start` of each piece's ball.
    """

    start: Scene
    end: Scene
    run: Run
    pieces: Floats = field(repr=False)
    balls: NDArray[np.intp] = field(repr=False)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws it on a Matplotlib axis, by default the current one."""
        return pictures.Picture(self.end, self).plot(ax)

    def _repr_svg_(self) -> str:
        return pictures.Picture(self.end, self).to_svg()


def path_pieces(states: NDArray[Any], began: float, run: Run) -> tuple[Floats, NDArray[np.intp]]:
    """Each ball's first parabola is in its state, and the later ones are path events."""
    paths = run.events[run.events["type"] == "path"]
    by_id = np.argsort(states["id"])
    balls = np.concatenate([np.arange(len(states)),
                            by_id[np.searchsorted(states["id"][by_id], paths["a"].astype("u8"))]])
    order = np.argsort(balls, kind="stable")
    balls = balls[order]
    times, points, velocities, accelerations = (np.concatenate(parts)[order] for parts in (
        (np.full(len(states), began), paths["time"]), (states["ball"]["position"], paths["point"]),
        (states["ball"]["velocity"], paths["velocity"]),
        (states["acceleration"], paths["acceleration"])))
    ends = np.where(np.diff(balls, append=-1) == 0, np.roll(times, -1), run.time)
    t = ((ends - times)[:, None] * np.linspace(0, 1, 13 if accelerations.any() else 2))[..., None]
    pieces = points[:, None] + (velocities[:, None] + accelerations[:, None] * t / 2) * t
    moves = (pieces != pieces[:, :1]).any(axis=(1, 2))
    return pieces[moves], balls[moves]
