"""Walls, pockets and sensors as plain values, with the fields of a scene file."""
from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeVar

from numpy.typing import ArrayLike

from ._bridge import _arguments as given, _c
from ._bridge._arguments import Point
from .errors import InvalidError

_Item = TypeVar("_Item", bound="_Value")


@dataclass(frozen=True, repr=False)
class _Value:
    def __repr__(self) -> str:
        shown = (f"{field.name}={getattr(self, field.name)!r}" for field in dataclasses.fields(self)
                 if getattr(self, field.name) != field.default)
        return f"{type(self).__name__}({', '.join(shown)})"

    def replace(self: _Item, **changes: Any) -> _Item:
        """A copy with some fields changed."""
        return dataclasses.replace(self, **changes)

    @classmethod
    def _of(cls: type[_Item], value: _Item | Mapping[str, Any]) -> _Item:
        if isinstance(value, Mapping):
            return cls(**value)
        if not isinstance(value, cls):
            raise TypeError(f"a {cls.__name__} or a dict is needed, not {type(value).__name__}")
        return value

    def _tidy(self, convert: Any, *names: str) -> None:
        for name in names:
            if getattr(self, name) is not None:
                object.__setattr__(self, name, convert(getattr(self, name), name))

    def _to_c(self) -> tuple[Any, ...]:
        """The struct, and then whatever it points to."""
        raise NotImplementedError


def _polyline(points: ArrayLike, name: str) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in given.rows(points, name, 2).tolist())


def _layers(layers: Iterable[int], name: str) -> tuple[int, ...]:
    return given.set_bits(given.layer_bits(layers, name))


@dataclass(frozen=True, repr=False)
class _Shape(_Value):
    points: Any = None
    _: KW_ONLY
    closed: bool = False
    center: Any = None
    radius: float | None = None
    layer: int = 0
    ignores: Sequence[int] = ()
    user: int = 0

    def __post_init__(self) -> None:
        is_round = self.points is None
        if (self.center is not None) != is_round or (self.radius is not None) != is_round:
            raise InvalidError(f"a {type(self).__name__} has points, or else a center and a radius")
        self._tidy(_polyline, "points")
        self._tidy(given.point, "center")
        self._tidy(given.number, "radius")
        self._tidy(_layers, "ignores")
        self._tidy(given.whole, "user")
        self._tidy(lambda layer, name: given.whole(layer, name, 0, 31), "layer")
        if self.radius is not None and self.radius <= 0:
            raise InvalidError(f"radius is {self.radius}, but must be above 0")

    def _put(self, raw: Any, tags: Any) -> Any:
        """Returns the points, which must outlive `raw`."""
        points = _c.ffi.new("bd_vec2[]", self.points) if self.points else _c.ffi.NULL
        raw.points, raw.point_count, raw.closed = points, len(self.points or ()), bool(self.closed)
        raw.center, raw.radius = self.center or (0, 0), self.radius or 0
        tags.layer, tags.user = self.layer, self.user
        tags.ignores = given.layer_bits(self.ignores, "ignores")
        return points


def _shape_fields(raw: Any, tags: Any) -> dict[str, Any]:
    shape = ({"center": (raw.center.x, raw.center.y), "radius": raw.radius} if raw.radius > 0 else
             {"points": _c.copied("bd_vec2", raw.points, raw.point_count), "closed": raw.closed})
    return dict(shape, layer=tags.layer, ignores=given.set_bits(tags.ignores), user=tags.user)


@dataclass(frozen=True, repr=False, kw_only=True)
class Wall(_Shape):
    """A two-sided polyline through `points`, or with `center` and `radius` a solid post.

    With `arc`, (from, to) in degrees, it is that part of the circle. It moves at `velocity`, for
    `duration` or for ever. `kick` is a speed added at each impact. `restitution` and `friction`
    override the world's. A ball that is as high as `height` passes over it, and a ball passes
    through if either `ignores` the other's `layer`. Events hand back `user`.
    """

    arc: Any = None
    restitution: float | None = None
    friction: float | None = None
    velocity: Any = (0.0, 0.0)
    duration: float | None = None
    kick: float = 0.0
    height: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._tidy(given.point, "arc", "velocity")
        self._tidy(given.number, "restitution", "friction", "duration", "kick", "height")
        for name in "restitution", "friction":
            if (getattr(self, name) or 0) < 0:  # to C, -1 would mean the world's
                raise InvalidError(f"{name} is {getattr(self, name)}, but must be 0 or more")
        for name in "duration", "height", "arc":
            if getattr(self, name) in (0, (0, 0)):  # and 0 would mean None
                raise InvalidError(f"{name} is {getattr(self, name)}; for none, leave it out")

    def _to_c(self) -> tuple[Any, ...]:
        raw, extras = _c.defaults("bd_wall"), _c.ffi.new("bd_wall_extras *")
        raw.restitution = _c.AUTO if self.restitution is None else self.restitution
        raw.friction = _c.AUTO if self.friction is None else self.friction
        extras.arc_from, extras.arc_to = self.arc or (0, 0)
        extras.velocity, extras.duration = self.velocity, self.duration or 0
        extras.kick, extras.height = self.kick, self.height or 0
        points = self._put(raw, extras.tags)
        if any(bytes(_c.ffi.buffer(extras))):
            raw.extras = extras
        return raw, extras, points

    @classmethod
    def _from_c(cls, raw: Any) -> Wall:
        extras = raw.extras or _c.ffi.new("bd_wall_extras *")
        arc = extras.arc_from, extras.arc_to
        return cls(**_shape_fields(raw, extras.tags), arc=arc if any(arc) else None,
                   restitution=None if raw.restitution == _c.AUTO else raw.restitution,
                   friction=None if raw.friction == _c.AUTO else raw.friction,
                   velocity=(extras.velocity.x, extras.velocity.y), kick=extras.kick,
                   duration=extras.duration or None, height=extras.height or None)


@dataclass(frozen=True, repr=False)
class Sensor(_Shape):
    """A polyline or a circle that changes nothing. A ball's center that crosses it is an event."""

    def _to_c(self) -> tuple[Any, ...]:
        raw = _c.defaults("bd_sensor")
        return raw, self._put(raw, raw.tags)

    @classmethod
    def _from_c(cls, raw: Any) -> Sensor:
        return cls(**_shape_fields(raw, raw.tags))


@dataclass(frozen=True, repr=False)
class Pocket(_Value):
    """A ball whose center enters the circle leaves play, unless it is faster than `max_speed`."""

    center: Any
    radius: float
    _: KW_ONLY
    max_speed: float | None = None
    user: int = 0

    def __post_init__(self) -> None:
        self._tidy(given.point, "center")
        self._tidy(given.number, "radius", "max_speed")
        self._tidy(given.whole, "user")
        if self.max_speed == 0:
            raise InvalidError("max_speed is 0; for no limit, leave it out")

    def _to_c(self) -> tuple[Any, ...]:
        return (_c.ffi.new("bd_pocket *",
                           (self.center, self.radius, self.max_speed or 0, self.user)),)

    @classmethod
    def _from_c(cls, raw: Any) -> Pocket:
        return cls((raw.center.x, raw.center.y), raw.radius, max_speed=raw.max_speed or None,
                   user=raw.user)
