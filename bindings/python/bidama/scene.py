"""Scenes: a world written down, from a preset, a file or arrays."""
from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import pictures
from ._bridge import _arguments as given, _balls, _c, _strokes
from ._bridge._arguments import Point
from ._bridge._c import ffi, lib
from .errors import InvalidError, NotFoundError
from .items import Pocket, Sensor, Wall

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FilePath = str | os.PathLike[str]
KINDS = _c.names("bd_preset_kind", "BD_PRESET_")
TABLES = _c.names("bd_table", "BD_TABLE_")


class Label(NamedTuple):
    """How a ball is shown. A color is as in CSS."""

    name: str | None = None
    number: float | None = None
    color: str | None = None


def c_path(path: FilePath) -> bytes:
    """To C, "-" is a standard stream, and a null would cut the name short."""
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise InvalidError("a path must not hold a null character")
    return b"./-" if encoded == b"-" else encoded


def _plain(value: Any) -> Any:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    raise TypeError(f"a scene cannot hold a {type(value).__name__}")


def _check_finite(value: Any, name: str) -> None:
    """JSON has no NaN, so its reader could not say which field has one."""
    if isinstance(value, Mapping):
        for key, member in value.items():
            _check_finite(member, f"{name}.{key}")
    elif isinstance(value, (list, tuple, np.ndarray)):
        for index, member in enumerate(value):
            _check_finite(member, f"{name}[{index}]")
    elif isinstance(value, (float, np.floating)):
        given.number(float(value), name)


def _parse(text: bytes, place: str = "") -> Any:
    document = _c.owned("bd_document")
    _c.call(lib.bd_document_parse, text, len(text), document, place=place)
    return document


def _parse_settings(settings: dict[str, Any]) -> Any:
    """An empty document, judged by the reader of scene files, with its wording."""
    settings = {name: value for name, value in settings.items() if value is not None}
    for name, value in settings.items():
        _check_finite(value, name)
    try:
        return _parse(json.dumps({**settings, "balls": []}, default=_plain).encode())
    except InvalidError as error:
        if str(error).startswith("line "):  # of a text that the caller never saw
            error.args = (str(error).partition(": ")[2],)
        raise


def settings_of(definition: Any, notes: Any = ffi.NULL) -> dict[str, Any]:
    """The members of a scene file that are not lists of things, for a bd_world_def."""
    bare = _c.defaults("bd_document")
    setattr(bare.scene, "def", definition)
    bare.notes = notes
    members = json.loads(_c.written(lib.bd_document_write, bare, 0))
    return {name: members.get(name) for name in ("time", "physics", "periodic", "meta")}


class Scene(_balls.Balls):
    """Balls, walls and physics as a scene file has them. It never changes: see `replace`.

    `positions` has shape (N, 2). The other columns broadcast against it: `velocities`, `spins`,
    `radii` (0.5), `masses` (1), `heights`, `climbs`, `pocketed_in`, `layers`, `ignores` and
    `users`. `physics`, `strike` and `meta` are dicts with the keys of a scene file, and a wall,
    pocket or sensor may be one too. `labels` maps a ball's index to its Label.
    """

    __slots__ = ("_document", "__weakref__")
    _document: Any

    def __new__(cls, positions: ArrayLike = (), velocities: ArrayLike = (0, 0), *,
                walls: Iterable[Wall | Mapping[str, Any]] = (),
                pockets: Iterable[Pocket | Mapping[str, Any]] = (),
                sensors: Iterable[Sensor | Mapping[str, Any]] = (),
                physics: Mapping[str, Any] | None = None, periodic: ArrayLike | None = None,
                time: float = 0, strike: Mapping[str, Any] | None = None,
                labels: Mapping[int, Label] | None = None, meta: Mapping[str, Any] | None = None,
                **columns: ArrayLike) -> Scene:
        settings = {"time": time, "physics": physics, "periodic": periodic, "meta": meta}
        document = _parse_settings(settings)
        raw = ffi.addressof(document, "scene")
        states = _balls.new_states(positions, {"velocities": velocities, **columns})
        _c.call(lib.py_add_to_scene, raw, _c.pointer("bd_ball_state", states), len(states))
        for wall in walls:
            parts = Wall._of(wall)._to_c()
            _c.call(lib.bd_scene_add_wall, raw, parts[0])
        for sensor in sensors:
            parts = Sensor._of(sensor)._to_c()
            _c.call(lib.bd_scene_add_sensor, raw, parts[0])
        for pocket in pockets:
            whole, = Pocket._of(pocket)._to_c()
            _c.call(lib.bd_scene_add_pocket, raw, whole.center, whole.radius)
            raw.pockets[raw.pocket_count - 1] = whole[0]
        if strike is not None:
            packed = _strokes.pack_strike(strike)
            raw.has_strike, raw.strike = True, packed[0]
        for index, label in (labels or {}).items():
            _set_label(document, index, Label(*label))
        return cls._checked(document)

    @classmethod
    def _holding(cls, document: Any) -> Scene:
        scene = object.__new__(cls)
        scene._document = document
        return scene

    @classmethod
    def _checked(cls, document: Any, place: str = "") -> Scene:
        world = ffi.new("bd_world **")
        _c.call(lib.bd_document_to_world, document, world, place=place)
        lib.bd_world_destroy(world[0])
        return cls._holding(document)

    def _states(self) -> NDArray[Any]:
        return _balls.scene_states(self._document.scene)

    def _settings(self) -> dict[str, Any]:
        return settings_of(getattr(self._document.scene, "def"), self._document.notes)

    def _fields(self) -> dict[str, Any]:
        states = self._states()
        return {**{name: np.ascontiguousarray(_balls.column(states, name))
                   for name in _balls.COLUMNS},
                **self._settings(), "walls": self.walls, "pockets": self.pockets,
                "sensors": self.sensors, "strike": self.strike, "labels": self.labels}

    def replace(self, **changes: Any) -> Scene:
        """A scene with some of the constructor's arguments changed.

        With another number of `positions`, a column that is not given has to be uniform."""
        fields = self._fields()
        count = len(given.rows(changes.get("positions", fields["positions"]), "positions", 2))
        if count != self.ball_count:
            fields["labels"] = {i: label for i, label in fields["labels"].items() if i < count}
            for name in _balls.COLUMNS:
                old = fields.pop(name)
                if len(old):
                    fields[name] = old[0] if (old == old[0]).all() else old
        return Scene(**(fields | changes))

    @property
    def ball_count(self) -> int:
        """How many balls there are, pocketed ones included."""
        return int(self._document.scene.ball_count)

    @property
    def time(self) -> float:
        """The clock's reading."""
        return float(getattr(self._document.scene, "def").time)

    @property
    def physics(self) -> dict[str, Any]:
        """A new dict, with the keys of a scene file."""
        return dict(self._settings()["physics"])

    @property
    def periodic(self) -> Point | None:
        """The width and height of the periodic box, if there is one."""
        period = getattr(self._document.scene, "def").period
        return (period.x, period.y) if period.x else None

    @property
    def meta(self) -> dict[str, Any]:
        """A new dict of what the physics ignores, such as "mode"."""
        return self._settings()["meta"] or {}

    @property
    def strike(self) -> dict[str, Any] | None:
        """The stroke that starts it, as arguments for World.strike."""
        raw = self._document.scene
        return _strokes.unpack_strike(raw.strike) if raw.has_strike else None

    @property
    def walls(self) -> Sequence[Wall]:
        """In the order of their indices."""
        raw = self._document.scene
        return tuple(Wall._from_c(raw.walls[i]) for i in range(raw.wall_count))

    @property
    def pockets(self) -> Sequence[Pocket]:
        """In the order of their indices."""
        raw = self._document.scene
        return tuple(Pocket._from_c(raw.pockets[i]) for i in range(raw.pocket_count))

    @property
    def sensors(self) -> Sequence[Sensor]:
        """In the order of their indices."""
        raw = self._document.scene
        return tuple(Sensor._from_c(raw.sensors[i]) for i in range(raw.sensor_count))

    @property
    def labels(self) -> dict[int, Label]:
        """By index, for the balls that have one."""
        found, index = {}, -1
        while (index := lib.py_next_label(self._document, index + 1)) < self.ball_count:
            raw = lib.bd_document_label(self._document, index)
            found[index] = Label(_c.optional_text(raw.name), raw.number if raw.has_number else None,
                                 _c.optional_text(raw.color))
        return found

    def to_json(self, *, one_line: bool = False) -> str:
        """The text of its scene file, or one line of a batch."""
        style = lib.BD_WRITE_ONE_LINE if one_line else 0
        return _c.written(lib.bd_document_write, self._document, style).decode()

    def save(self, path: FilePath, *, append: bool = False) -> None:
        """Writes its scene file, whole or not at all, or adds a line to a batch."""
        _c.call(lib.bd_document_append if append else lib.bd_document_save, self._document,
                c_path(path))

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws it on a Matplotlib axis, by default the current one."""
        return pictures.Picture(self).plot(ax)

    def _repr_svg_(self) -> str:
        return pictures.Picture(self).to_svg()

    def __repr__(self) -> str:
        return f"<Scene of {self.ball_count} balls and {self._document.scene.wall_count} walls>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scene) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._fields(),)


def _unpickle(fields: dict[str, Any]) -> Scene:
    return Scene(**fields)


def _set_label(document: Any, index: int, label: Label) -> None:
    if given.whole(index, "a label's index") >= document.scene.ball_count:
        raise NotFoundError(f"there is no ball {index} to label")
    name, color = _c.chars(label.name, "a name"), _c.chars(label.color, "a color")
    raw = ffi.new("bd_label *", {"name": name, "color": color,
                                 "has_number": label.number is not None,
                                 "number": given.number(label.number or 0, "a ball's number")})
    _c.call(lib.bd_document_set_label, document, int(index), raw)


def load(path: FilePath) -> Scene:
    """Reads a scene file."""
    place = f"{os.fsdecode(path)}: "
    return Scene._checked(_parse(Path(path).read_bytes(), place), place)


def loads(text: str | bytes) -> Scene:
    """Reads the text of a scene file."""
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"loads takes the text of a scene, not a {type(text).__name__}")
    return Scene._checked(_parse(text.encode() if isinstance(text, str) else text))


def new(kind: str, *, seed: int = 0, balls: int | None = None, area_fraction: float | None = None,
        table: str | None = None, scatter: bool = False, frozen: bool = False) -> Scene:
    """The scene that `bidama new` prints, for a kind in KINDS.

    `balls` is for "gas" and "galton", and `area_fraction` for "gas". `scatter` puts the balls of a
    cue game at random. For pool, `table` is "9ft", "8ft" or "7ft", and in a `frozen` rack the front
    rows touch. For a drawing as walls, see Drawing.walls.
    """
    preset = _c.defaults("bd_preset", _c.choose(kind, KINDS, "the kind"))
    pool = ("eight-ball", "nine-ball")
    for name, is_given, kinds in (
            ("balls", balls is not None, ("gas", "galton")),
            ("area_fraction", area_fraction is not None, ("gas",)),
            ("table", table is not None, pool), ("frozen", frozen, pool),
            ("scatter", scatter, (*pool, "snooker", "three-cushion", "ring"))):
        if is_given and kind not in kinds:
            raise InvalidError(f"{name} is for {', '.join(kinds)}, not for {kind}")
    if scatter and frozen:
        raise InvalidError("frozen is for a rack, so it cannot go with scatter")
    preset.seed = given.whole(seed, "seed")
    preset.scatter, preset.frozen = bool(scatter), bool(frozen)
    if balls is not None:
        preset.ball_count = given.whole(balls, "balls")
    if area_fraction is not None:
        preset.area_fraction = given.number(area_fraction, "area_fraction")
    if table is not None:
        preset.table = _c.choose(table, TABLES, "table")
    document = _c.owned("bd_document")
    _c.call(lib.bd_document_from_preset, preset, document)
    return Scene._holding(document)
