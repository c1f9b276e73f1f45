"""A world of balls and walls, advanced from contact to contact with no time step."""
from __future__ import annotations

import math
import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _running, results
from ._bridge import _arguments as given, _balls, _c, _strokes
from ._bridge._arguments import Floats, Point
from ._bridge._c import ffi, lib
from ._item_lists import ItemList
from ._running import Progress
from .errors import InvalidError, Item, OverlapError
from .items import Pocket, Sensor, Wall
from .results import Collisions, Counters, Frames, Hit, Measurement, Run, Trace
from .scene import Label, Scene, settings_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WIDTHS = {"positions": 2, "velocities": 2, "spins": 3, "unwrapped": 2}


class World(_balls.Balls):
    """A scene set going. Its strike is applied, unless `strike` is false.

    A ball's id is its index in the scene, and the arrays have their rows in the order of `ids`.
    With `orientations` the balls' rotations are kept. Threads may share a world: each call takes
    its lock, and a long run gives it up every few milliseconds.
    """

    __slots__ = ("_handle", "_lock", "_recorded", "_labels", "_meta", "__weakref__")
    _handle: Any
    _lock: Any
    _recorded: int
    _labels: dict[int, Label]
    _meta: dict[str, Any] | None

    def __new__(cls, scene: Scene | None = None, *, strike: bool = True,
                orientations: bool = False) -> World:
        scene = Scene() if scene is None else scene
        if not isinstance(scene, Scene):
            raise TypeError(f"a World starts from a Scene, as from bidama.new or bidama.load, "
                            f"not from a {type(scene).__name__}")
        view = ffi.new("bd_document *", scene._document[0])
        view.scene.has_strike &= bool(strike)
        handle = _c.created("bd_world", lib.bd_document_to_world, view)
        return cls._holding(handle, orientations, scene.labels, scene.meta or None)

    @classmethod
    def _holding(cls, handle: Any, orientations: bool, labels: dict[int, Label],
                 meta: dict[str, Any] | None) -> World:
        world = object.__new__(cls)
        world._handle, world._lock = handle, threading.RLock()
        world._labels, world._meta = labels, meta
        world._recorded = ((lib.BD_RECORD_ORIENTATION if orientations else 0)
                           | (lib.BD_RECORD_LAPS if world.periodic else 0))
        world._call(lib.bd_world_record, world._recorded, 0)
        return world

    def _ask(self, function: Any, *arguments: Any) -> Any:
        with self._lock:
            return function(self._handle, *arguments)

    def _call(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            _c.call(function, self._handle, *arguments)

    # ---- Letting time pass ----

    def advance(self, until: float | None = None, *, max_collisions: int | None = None,
                max_work: int | None = None, stop_on: str | Iterable[str] = (),
                stop_layers: Iterable[int] = (), events: bool = False, paths: bool = False,
                progress: Progress | None = None) -> Run:
        """Runs until the clock reads `until`, a bound is reached, or nothing more can happen.

        It also stops right after an event whose type is in `stop_on`, if `stop_layers` is empty or
        something on one of them takes part. The result has the contacts with `events`, and each new
        piece of a path with `paths`. `progress` is called with the time that has passed since its
        last call, or with no `until` the collisions. After Ctrl-C the world can go on, and however
        a run is cut into calls, its result is the same to the bit.
        """
        budget = _running.budget_for(until, max_collisions, max_work, stop_on, stop_layers)
        record = (lib.BD_RECORD_CONTACTS if events else 0) | (lib.BD_RECORD_PATHS if paths else 0)
        if until is None and max_collisions is None and max_work is None:
            return _running.run_to_the_end(self, budget, record, progress)
        return _running.run(self, budget, record, progress)

    def measure(self, until: float, *, area: float | None = None,
                progress: Progress | None = None) -> Measurement:
        """Advances to `until`, and gives the pressure on the way. `area` is the periodic box's."""
        if area is not None and given.number(area, "area") <= 0:
            raise InvalidError(f"area is {area}, but must be above 0")
        with self._lock:  # another thread's run would start the sums again
            if given.number(until, "until") <= self.time:
                raise InvalidError(f"until is {until}, but must be after the clock's {self.time}")
            self._call(lib.bd_world_record, self._recorded, 0)
            _running.reach(self, until, lib.BD_RECORD_PRESSURE, progress)
            sums = self._ask(lib.bd_world_pressure_sums)
        if not sums.duration > 0:
            raise InvalidError("the interval is too short for the clock, or was disturbed")
        return Measurement(sums.duration, sums.kinetic_integral, sums.virial, sums.wall_impulse,
                           area or (math.prod(self.periodic) if self.periodic else None))

    def sample(self, times: ArrayLike, *, progress: Progress | None = None) -> Frames:
        """Advances through `times`, and gives the unwrapped positions and velocities at each."""
        times = given.floats(times, "times")
        if times.ndim != 1 or (np.diff(times) < 0).any():
            raise InvalidError("times must be a list of the clock's readings, in rising order")
        positions, velocities = np.empty((2, len(times), self.ball_count, 2))
        for frame, time in enumerate(times):
            _running.reach(self, time, 0, progress)
            self._transfer(lib.bd_world_get_balls, unwrapped=positions[frame],
                           velocities=velocities[frame])
        return Frames(times, positions, velocities)

    def trace(self, until: float | None = None, *, max_collisions: int = 10_000) -> Trace:
        """Runs a copy ahead, for its paths and a picture of them. The world stays as it is."""
        ahead = self.copy()
        start, states = ahead.to_scene(), ahead._states()
        run = ahead.advance(until, max_collisions=max_collisions, max_work=10**7, events=True,
                            paths=True)
        return Trace(start, ahead.to_scene(), run, *results.path_pieces(states, start.time, run))

    # ---- The balls ----

    def _transfer(self, function: Any, **arrays: NDArray[Any]) -> None:
        """C checks the number of rows against that of the balls."""
        columns = ffi.new("bd_columns *")
        for name, array in arrays.items():
            getattr(columns, name).first = _c.pointer("char", array)
        self._call(function, columns, min(map(len, arrays.values())))

    def _states(self) -> NDArray[Any]:
        with self._lock:
            states = _c.records("bd_ball_state", self.ball_count)
            self._ask(lib.py_copy_states, _c.pointer("bd_ball_state", states), len(states))
        return states

    def _column(self, name: str) -> NDArray[Any]:
        if name not in _WIDTHS:
            return super()._column(name)
        with self._lock:
            array = np.empty((self.ball_count, _WIDTHS[name]))
            self._transfer(lib.bd_world_get_balls, **{name: array})
        return given.read_only(array)

    def set_balls(self, *, positions: ArrayLike | None = None, velocities: ArrayLike | None = None,
                  spins: ArrayLike | None = None) -> None:
        """Changes all the balls in play, or none. Assigning to the arrays does the same."""
        values = {"positions": positions, "velocities": velocities, "spins": spins}
        with self._lock:
            arrays = {name: np.ascontiguousarray(given.spread(
                given.floats(value, name, _WIDTHS[name]), (self.ball_count, _WIDTHS[name]), name))
                for name, value in values.items() if value is not None}
            if arrays:
                self._transfer(lib.bd_world_set_balls, **arrays)

    @property
    def positions(self) -> Floats:
        """The centers, shape (N, 2), wrapped into a periodic box. They can be assigned."""
        return self._column("positions")

    @positions.setter
    def positions(self, value: ArrayLike) -> None:
        self.set_balls(positions=given.floats(value, "positions"))

    @property
    def velocities(self) -> Floats:
        """Shape (N, 2). They can be assigned."""
        return self._column("velocities")

    @velocities.setter
    def velocities(self, value: ArrayLike) -> None:
        self.set_balls(velocities=given.floats(value, "velocities"))

    @property
    def spins(self) -> Floats:
        """Angular velocities in radians per time, shape (N, 3). They can be assigned."""
        return self._column("spins")

    @spins.setter
    def spins(self, value: ArrayLike) -> None:
        self.set_balls(spins=given.floats(value, "spins"))

    @property
    def unwrapped_positions(self) -> Floats:
        """The positions, plus the laps made round a periodic box. Diffusion needs these."""
        return self._column("unwrapped")

    @property
    def ids(self) -> NDArray[np.int64]:
        """Each row's ball. They are 0, 1, 2, ... until one is removed, and none is used twice."""
        return given.read_only(self._states()["id"].astype(np.int64))

    @property
    def accelerations(self) -> Floats:
        """Shape (N, 2)."""
        return given.read_only(self._states()["acceleration"])

    @property
    def motions(self) -> NDArray[np.str_]:
        """"still", "spinning", "sliding", "rolling", "pocketed" or "flying"."""
        return given.read_only(np.array(results.MOTIONS)[self._states()["motion"]])

    @property
    def orientations(self) -> Floats:
        """Each ball's turn so far, as a quaternion (x, y, z, w)."""
        if not self._recorded & lib.BD_RECORD_ORIENTATION:
            raise InvalidError("orientations are kept only in a World(scene, orientations=True)")
        return given.read_only(self._states()["orientation"])

    def add_balls(self, positions: ArrayLike, velocities: ArrayLike = (0, 0),
                  **columns: ArrayLike) -> NDArray[np.int64]:
        """Adds all or none, and returns their ids. The columns are those of a Scene."""
        states = _balls.new_states(positions, {"velocities": velocities, **columns})
        self._call(lib.py_add_to_world, _c.pointer("bd_ball_state", states), len(states))
        return states["id"].astype(np.int64)

    def remove_ball(self, ball: int) -> None:
        """The later rows move up, and the other balls keep their ids."""
        self._call(lib.bd_world_remove_ball, given.whole(ball, "ball"))

    def change_ball(self, ball: int, **columns: ArrayLike) -> None:
        """Changes one ball's cells in the columns that are named, such as `radii=2`."""
        states = _c.records("bd_ball_state", 1)
        raw = _c.pointer("bd_ball_state", states)
        with self._lock:
            self._call(lib.bd_world_get_ball, given.whole(ball, "ball"), raw)
            old = ffi.new("bd_ball_state *", raw[0])
            _balls.put_columns(states, columns)
            self._call(lib.bd_world_set_tags, old.id, raw[0].tags)
            try:
                if columns.keys() - {"layers", "ignores", "users"}:
                    self._call(lib.bd_world_set_ball, old.id, ffi.addressof(raw[0], "ball"))
            except InvalidError:
                self._call(lib.bd_world_set_tags, old.id, old.tags)
                raise

    def place_ball(self, ball: int, position: ArrayLike) -> None:
        """Puts a ball down at rest, taking it out of its pocket if it is in one."""
        self._call(lib.bd_world_place_ball, given.whole(ball, "ball"),
                   given.point(position, "position"))

    def push_ball(self, ball: int, impulse: ArrayLike) -> None:
        """Adds impulse / mass to a ball's velocity."""
        self._call(lib.bd_world_push_ball, given.whole(ball, "ball"),
                   given.point(impulse, "impulse"))

    def strike(self, *, direction: float, cue_speed: float, **more: float) -> None:
        """Hits a ball with a cue. `more` is `ball` (0), `side`, `top`, `elevation`, `cue_mass` and
        `end_mass`, as in a scene file."""
        self._call(lib.bd_world_strike,
                   _strokes.pack_strike({"direction": direction, "cue_speed": cue_speed, **more}))

    # ---- Walls, pockets and sensors ----

    @property
    def walls(self) -> ItemList[Wall]:
        """By index, each where it is now: `walls[i]`, `walls[i] = wall`, `del`, `walls.add`."""
        return ItemList(self, Wall)

    @property
    def pockets(self) -> ItemList[Pocket]:
        """Like `walls`."""
        return ItemList(self, Pocket)

    @property
    def sensors(self) -> ItemList[Sensor]:
        """Like `walls`."""
        return ItemList(self, Sensor)

    def move_wall(self, index: int, offset: ArrayLike) -> None:
        """Puts it down that much farther on, at once. It pushes nothing on the way."""
        self._call(lib.bd_world_move_wall, given.whole(index, "index"),
                   given.point(offset, "offset"))

    def set_wall_velocity(self, index: int, velocity: ArrayLike) -> None:
        """From now on, and with no end."""
        self._call(lib.bd_world_set_wall_velocity, given.whole(index, "index"),
                   given.point(velocity, "velocity"))

    def steer_wall(self, index: int, target: ArrayLike, speed: float) -> None:
        """Sends it straight until its middle is on `target`, pushing balls ahead of it."""
        self._call(lib.bd_world_steer_wall, given.whole(index, "index"),
                   given.point(target, "target"), given.number(speed, "speed"))

    # ---- Questions ----

    @property
    def time(self) -> float:
        """The clock's reading."""
        return float(self._ask(lib.bd_world_time))

    @property
    def ball_count(self) -> int:
        """How many balls there are, pocketed ones included."""
        return int(self._ask(lib.bd_world_ball_count))

    @property
    def periodic(self) -> Point | None:
        """The width and height of the periodic box, if there is one."""
        definition = self._ask(lib.bd_world_get_def)
        return (definition.period.x, definition.period.y) if definition.period.x else None

    @property
    def physics(self) -> dict[str, Any]:
        """A new dict, with the keys of a scene file."""
        return dict(settings_of(self._ask(lib.bd_world_get_def))["physics"])

    @property
    def energy(self) -> float:
        """Kinetic energy, spin included."""
        return float(self._ask(lib.bd_world_energy))

    @property
    def potential_energy(self) -> float:
        """In the plane's gravity, or with a slate of the balls' heights."""
        return float(self._ask(lib.bd_world_potential_energy))

    @property
    def collisions(self) -> Collisions:
        """Since the world was made."""
        counts = self._ask(lib.bd_world_collisions)
        return Collisions(counts.ball, counts.wall)

    @property
    def counters(self) -> Counters:
        """Of work and memory."""
        counters = self._ask(lib.bd_world_counters)
        return Counters(counters.work, counters.memory, counters.last_resorts)

    @property
    def hash(self) -> str:
        """Covers the bits of every ball's state. It is the command's `report.hash`."""
        return f"{self._ask(lib.bd_world_hash):016x}"

    def cast(self, position: ArrayLike, direction: ArrayLike, *, radius: float = 0,
             max_distance: float | None = None, ignore: int | None = None) -> Hit | None:
        """What a ball sent along the vector `direction` would meet first, with all else held still.

        It passes through the ball `ignore`. A periodic box needs a `max_distance`."""
        hit = ffi.new("bd_hit *")
        reach = math.inf if max_distance is None else given.number(max_distance, "max_distance")
        self._call(lib.bd_world_cast, _probe(position, radius, ignore),
                   given.point(direction, "direction"), reach, hit)
        item = _c.item(hit.item)
        return item and Hit(item, hit.distance, (hit.position.x, hit.position.y),
                            (hit.normal.x, hit.normal.y))

    def obstacle_at(self, position: ArrayLike, radius: float, *,
                    ignore: int | None = None) -> Item | None:
        """What a ball put there would overlap, or None if the spot is free."""
        try:
            self._call(lib.bd_world_check_spot, _probe(position, radius, ignore))
        except OverlapError as error:
            return error.other
        return None

    def _find(self, function: Any, *region: Any) -> NDArray[np.void]:
        count = ffi.new("size_t *")
        with self._lock:
            self._call(function, *region, ffi.NULL, 0, count)
            items = _c.records("bd_item", count[0])
            self._call(function, *region, _c.pointer("bd_item", items), len(items), count)
        return _c.table(kind=np.array(_c.names("bd_item_kind", "BD_ITEM_"))[items["kind"]],
                        id=items["id"].astype(np.int64), segment=items["segment"])

    def find_in_box(self, low: ArrayLike, high: ArrayLike) -> NDArray[np.void]:
        """What lies in it, wholly or in part, as rows of `kind`, `id` and `segment`."""
        return self._find(lib.bd_world_find_in_box, given.point(low, "low"),
                          given.point(high, "high"))

    def find_in_circle(self, center: ArrayLike, radius: float) -> NDArray[np.void]:
        """Like find_in_box."""
        return self._find(lib.bd_world_find_in_circle, given.point(center, "center"),
                          given.number(radius, "radius"))

    # ---- Copies and pictures ----

    def _notes(self) -> tuple[bool, dict[int, Label], dict[str, Any] | None]:
        return bool(self._recorded & lib.BD_RECORD_ORIENTATION), self._labels, self._meta

    def copy(self) -> World:
        """A world whose future is the same to the bit."""
        with self._lock:
            handle = _c.created("bd_world", lib.bd_world_clone, self._handle)
        return self._holding(handle, *self._notes())

    def to_bytes(self) -> bytes:
        """As bd_world_save writes it. Unlike a pickle, it has no labels or meta."""
        size = ffi.new("size_t *")
        with self._lock:
            self._call(lib.bd_world_save, ffi.NULL, 0, size)
            data = bytearray(size[0])
            self._call(lib.bd_world_save, ffi.from_buffer(data), len(data), size)
        return bytes(data)

    @classmethod
    def from_bytes(cls, data: bytes, *, orientations: bool = False) -> World:
        """The world that `to_bytes` or bd_world_save stored, with the same future to the bit."""
        return _unpickle(data, orientations, {}, None)

    def to_scene(self) -> Scene:
        """The world as it is now. What was removed leaves no gap, so later indices shift."""
        still = self.copy()
        states, pockets = still._states(), dict(still.pockets)
        pocket_of = _balls.column(states, "pocketed_in")
        kept = (pocket_of < 0) | np.isin(pocket_of, list(pockets))
        pocket_of[...] = np.where(pocket_of < 0, -1, np.searchsorted(list(pockets), pocket_of))
        ids = states["id"][kept]
        labelled = np.flatnonzero(np.isin(ids, np.array(list(self._labels), np.uint64)))
        fields: dict[str, Any] = {
            **{name: _balls.column(states, name)[kept] for name in _balls.COLUMNS},
            **settings_of(still._ask(lib.bd_world_get_def)), "meta": self._meta,
            "labels": {row: self._labels[int(ids[row])] for row in labelled.tolist()}}
        return Scene(walls=still.walls.values(), pockets=pockets.values(),
                     sensors=still.sensors.values(), **fields)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws it on a Matplotlib axis, by default the current one."""
        return self.to_scene().plot(ax)

    def _repr_svg_(self) -> str:
        return self.to_scene()._repr_svg_()

    def __repr__(self) -> str:
        return f"<World of {self.ball_count} balls at time {self.time}>"

    def __copy__(self) -> World:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> World:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.to_bytes(), *self._notes())


def _unpickle(data: bytes, orientations: bool, labels: dict[int, Label],
              meta: dict[str, Any] | None) -> World:
    data = bytes(memoryview(data))
    handle = _c.created("bd_world", lib.bd_world_load, ffi.from_buffer(data), len(data), ffi.NULL)
    return World._holding(handle, orientations, labels, meta)


def _probe(position: ArrayLike, radius: float, ignore: int | None) -> tuple[Point, float, int]:
    return (given.point(position, "position"), given.number(radius, "radius"),
            _c.NO_BOUND if ignore is None else given.whole(ignore, "ignore"))
