"""Playing and judging arrays of strokes, on all cores."""
from __future__ import annotations

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._bridge import _arguments as given, _c, _strokes
from ._bridge._arguments import Floats
from ._bridge._c import ffi, lib
from ._running import Progress
from .errors import InvalidError
from .match import FOULS, Match
from .results import Trace
from .scene import Scene
from .world import World

Start = Scene | World | Match
_SECONDS_AT_A_TIME = 0.2  # between looks at Ctrl-C


@dataclass(frozen=True, eq=False, repr=False)
class Shots:
    """What became of each stroke. Every array starts with their shape, S, and N counts the balls.

    A shot that could not be played is not `valid`, and has NaN positions. With no referee, the
    fields from `foul` on are all zero.
    """

    valid: NDArray[np.bool_]
    positions: Floats  #: S + (N, 2): where the balls ended, before the referee put any back
    pocketed_in: NDArray[np.int32]  #: S + (N,): the pocket that each is in, or -1
    drop_times: Floats  #: S + (N,): when this shot pocketed each, or infinity
    first_hit: NDArray[np.int64]  #: the first ball that the struck one met, or -1
    collisions: NDArray[np.int64]
    time: Floats  #: the clock at the end
    foul: NDArray[np.int32]  #: an index in FOULS; 0 for none
    points: NDArray[np.int32]
    penalty: NDArray[np.int32]  #: points given to the other player
    shoots_again: NDArray[np.bool_]
    cushions: NDArray[np.int32]  #: at caroms, before the second ball
    matches: NDArray[np.object_] | None  #: with `keep_matches`, the Match after each, or None
    _starts: NDArray[np.object_]
    _packed: NDArray[Any]

    @cached_property
    def strokes(self) -> NDArray[np.void]:
        """The numbers of each, by the names of play_shots' arguments."""
        return _strokes.to_table(self._packed)

    @property
    def shape(self) -> tuple[int, ...]:
        """That to which the strokes were broadcast."""
        return self.valid.shape

    @property
    def pocketed(self) -> NDArray[np.bool_]:
        """S + (N,): which balls each shot pocketed."""
        return self.drop_times < np.inf

    @property
    def foul_names(self) -> NDArray[np.str_]:
        """Such as "scratch", or "" for none."""
        return np.array(FOULS)[self.foul]

    def stroke(self, index: Any) -> dict[str, Any]:
        """One shot's stroke, as keyword arguments for Match.play or World.strike."""
        if np.ndim(self.valid[index]):
            raise InvalidError(f"one shot is needed, and these have shape {self.shape}")
        return _strokes.from_row(self.strokes[index])

    def trace(self, index: Any) -> Trace:
        """Plays one shot again, for its paths and a picture of them."""
        stroke = self.stroke(index)
        start = np.broadcast_to(self._starts, self.shape)[index]
        if isinstance(start, Match):
            return start.trace(**stroke)
        world: World = start.copy()
        if "place" in stroke:
            world.place_ball(stroke["ball"], stroke.pop("place"))
        world.strike(**stroke)
        return world.trace()

    def __len__(self) -> int:
        return len(self.valid)

    def __repr__(self) -> str:
        return f"<Shots of shape {self.shape}>"


def _own_copy(start: Any, rules: str | None) -> World | Match:
    """One that no other thread can change while it is played from."""
    if isinstance(start, Match):
        if rules not in (None, start.turn.rules):
            raise InvalidError(f"rules is {rules!r}, but the match is of {start.turn.rules}")
        return start.copy()
    if not isinstance(start, (Scene, World)):
        raise TypeError(f"shots start from a Scene, World or Match, not a {type(start).__name__}")
    if rules is not None:
        return Match.from_scene(start if isinstance(start, Scene) else start.to_scene(), rules)
    if isinstance(start, Scene):
        return World(start, strike=False)
    world = start.copy()
    if (world.ids != np.arange(world.ball_count)).any():
        raise InvalidError("this world's ids have gaps, so start from its to_scene() instead")
    return world


def _check_struck_balls(starts: NDArray[Any], strokes: NDArray[Any], is_given: bool) -> None:
    """In a match C ignores a stroke's ball, which would hide a mistake."""
    cue_balls = np.array([lib.bd_game_turn(start._handle).cue_ball for start in starts.flat])
    cue_balls = cue_balls.reshape(starts.shape)
    if is_given and (strokes["strike"]["ball"] != cue_balls).any():
        raise InvalidError("by the rules, only the cue ball can be struck")
    strokes["strike"]["ball"] = cue_balls


def play_shots(start: Start | Sequence[Start] | NDArray[np.object_], *,
               direction: ArrayLike | None = None, cue_speed: ArrayLike | None = None,
               side: ArrayLike | None = None, top: ArrayLike | None = None,
               elevation: ArrayLike | None = None, rules: str | None = None,
               threads: int | None = None, keep_matches: bool = False,
               on_invalid: Literal["raise", "ignore"] = "raise", progress: Progress | None = None,
               **more: ArrayLike | None) -> Shots:
    """Plays each stroke to rest from `start`, which stays as it is.

    The strokes' arguments broadcast against each other, and against a list of starts. One scene's
    strike gives those that are left out. `more` is `ball`, `cue_mass`, `end_mass`, `place` (an x
    and a y for the ball in hand), `push_out`, `called_ball` and `called_pocket`.

    Shots are judged if they start from a Match, or by `rules`. They run on `threads` threads, by
    default on all cores, and the results do not depend on that. `progress` is called with the
    number of shots played since its last call. A stroke that cannot be played, such as one that
    misses the ball, is an exception unless `on_invalid` is "ignore".
    """
    _c.choose(on_invalid, ("raise", "ignore"), "on_invalid")
    starts = np.array(start, dtype=object)
    for index, each in np.ndenumerate(starts):
        starts[index] = _own_copy(each, rules)
    kinds = {isinstance(each, Match) for each in starts.flat}
    if len(kinds) != 1:
        raise InvalidError("shots need a start, and either all or none of them are matches")
    is_judged, = kinds
    declares = more.keys() & {"push_out", "called_ball", "called_pocket"}
    if not is_judged and (keep_matches or declares):
        raise InvalidError("calls, push outs and keep_matches need rules, or a Match as the start")

    fields = {"direction": direction, "cue_speed": cue_speed, "side": side, "top": top,
              "elevation": elevation, **more}
    fields = {**(isinstance(start, Scene) and start.strike or {}),
              **{name: value for name, value in fields.items() if value is not None}}
    strokes = _strokes.pack(fields, starts.shape or (1,))
    if is_judged:
        _check_struck_balls(starts, strokes, "ball" in fields)
    batch = _Batch(starts, strokes, is_judged, keep_matches)
    batch.play(_thread_count(threads), on_invalid == "raise", progress)
    return batch.results()


def _thread_count(threads: int | None) -> int:
    if threads:
        return given.whole(threads, "threads", 1, 256)
    # A job on a cluster may use fewer cores than the machine has.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Batch:
    """The arrays that C reads and fills, flat, with a start for each stroke."""

    def __init__(self, starts: NDArray[Any], strokes: NDArray[Any], is_judged: bool,
                 keeps_matches: bool) -> None:
        self.starts, self.shape, self.is_judged = starts, strokes.shape, is_judged
        self.strokes = strokes.reshape(-1)
        addresses = np.array([int(ffi.cast("uintptr_t", start._handle)) for start in starts.flat],
                             np.uintp)
        self.addresses = np.broadcast_to(addresses.reshape(starts.shape), self.shape).flatten()
        self.outcomes = _c.records("bd_outcome", strokes.size)
        self.ball_count = max(start.ball_count for start in starts.flat)
        self.ends = _c.records("bd_ball_end", (strokes.size, self.ball_count))
        self.matches = np.full(strokes.size, None, object) if keeps_matches else None

    def play(self, threads: int, raises: bool, progress: Progress | None) -> None:
        first, size = 0, 8 * threads
        while first < len(self.strokes):
            began, part = time.monotonic(), slice(first, min(first + size, len(self.strokes)))
            self.play_part(part, threads, raises)
            speed_up = min(8, _SECONDS_AT_A_TIME / max(time.monotonic() - began, 1e-6))
            first, size = part.stop, max(8 * threads, int(size * speed_up))
            if progress is not None:
                progress(part.stop - part.start)

    def play_part(self, part: slice, threads: int, raises: bool) -> None:
        count, refusal = part.stop - part.start, ffi.new("bd_error *")
        games = ffi.NULL if self.matches is None else ffi.new("bd_game *[]", count)
        shots = ffi.new("bd_shots *", {
            "games" if self.is_judged else "worlds":
                ffi.cast("void *", _c.pointer("char", self.addresses[part])),
            "start_count": count, "count": count, "threads": threads, "next": games,
            "strokes": _c.pointer("bd_stroke", self.strokes[part]),
            "outcomes": _c.pointer("bd_outcome", self.outcomes[part]),
            "ends": _c.pointer("bd_ball_end", self.ends[part]), "ends_per_shot": self.ball_count,
            "first_refusal": refusal if raises else ffi.NULL})
        try:
            _c.call(lib.bd_play_shots, shots)
        finally:
            if self.matches is not None:
                self.matches[part] = [Match._holding(ffi.gc(game, lib.bd_game_destroy)) if game
                                      else None for game in games]
        statuses = self.outcomes["status"][part]
        if (statuses == lib.BD_NO_MEMORY).any():
            raise MemoryError("there is no memory left to play a shot")
        if refusal.status:
            index = np.unravel_index(part.start + np.flatnonzero(statuses)[0], self.shape)
            raise _c.exception(refusal, f"shot {', '.join(map(str, index))}: ")

    def results(self) -> Shots:
        outcomes = self.outcomes.reshape(self.shape)
        ends = self.ends.reshape(*self.shape, self.ball_count)
        verdicts = outcomes["verdict"]
        # Views, since a copy would be made on one core.
        return Shots(
            outcomes["status"] == lib.BD_OK, ends["position"], ends["pocket"], ends["drop_time"],
            outcomes["first_hit"].view(np.int64), outcomes["collisions"].view(np.int64),
            outcomes["time"], verdicts["foul"].view(np.int32), verdicts["points"],
            verdicts["penalty"], verdicts["shoots_again"], verdicts["cushions"],
            None if self.matches is None else self.matches.reshape(self.shape), self.starts,
            self.strokes.reshape(self.shape))
