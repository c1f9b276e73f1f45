"""Advancing a world in short slices, between which Ctrl-C and the progress callback get a turn."""
from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from ._bridge import _arguments as given, _c
from ._bridge._c import ffi, lib
from .results import EVENT_TYPES, Run, event_table

if TYPE_CHECKING:
    from .world import World

Progress = Callable[[Any], object]

SLICE = 50_000  # of work: some 20 ms
EVENTS_AT_A_TIME = 16_384

# For a call with no bound, as the command has them.
DEFAULT_MAX_COLLISIONS = 5_000_000
DEFAULT_MAX_WORK, DEFAULT_MAX_WORK_PER_BALL = 20_000_000, 50_000

_STOPS = {lib.BD_STOP_TIME: "until", lib.BD_STOP_REST: "rest", lib.BD_STOP_APART: "apart",
          lib.BD_STOP_COLLISIONS: "limit", lib.BD_STOP_WORK: "work", lib.BD_STOP_WANTED: "event",
          lib.BD_STOP_CRUSHED: "crushed"}
_NO_EVENTS = given.read_only(event_table(_c.records("bd_event", 0)))


def budget_for(until: float | None, max_collisions: int | None = None, max_work: int | None = None,
               stop_on: str | Iterable[str] = (), stop_layers: Iterable[int] = ()) -> Any:
    budget = _c.defaults("bd_budget")
    if until is not None and not (isinstance(until, float) and until == math.inf):
        budget.until = given.number(until, "until")
    if max_collisions is not None:
        budget.max_collisions = given.whole(max_collisions, "max_collisions")
    if max_work is not None:
        budget.max_work = given.whole(max_work, "max_work")
    for word in [stop_on] if isinstance(stop_on, str) else stop_on:
        budget.stop_on |= 1 << _c.choose(word, EVENT_TYPES, "stop_on")
    budget.stop_layers = given.layer_bits(stop_layers, "stop_layers")
    return budget


def run(world: World, budget: Any, record: int, progress: Progress | None) -> Run:
    """`record` is the BD_RECORD_ flags that this run needs beside the world's own."""
    if progress is not None and not callable(progress):
        raise TypeError("progress takes a function, such as a tqdm bar's update")
    work_left, stop, batches = budget.max_work, ffi.new("bd_stop *"), []
    while True:
        budget.max_work = min(work_left, SLICE)
        with world._lock:
            time, collisions, work = _tally(world)
            world._call(lib.bd_world_record, world._recorded | record, EVENTS_AT_A_TIME)
            world._call(lib.bd_world_advance, budget, stop)
            if count := world._ask(lib.py_copy_events, ffi.NULL, 0):
                batches.append(_c.records("bd_event", count))
                world._ask(lib.py_copy_events, _c.pointer("bd_event", batches[-1]), count)
            new_time, new_collisions, new_work = _tally(world)
        if progress is not None:
            progress(new_time - time if budget.until < math.inf else new_collisions - collisions)
        work_left = max(0, work_left - max(0, new_work - work))
        budget.max_collisions = max(0, budget.max_collisions - max(0, new_collisions - collisions))
        if stop[0] != lib.BD_STOP_EVENTS and (stop[0] != lib.BD_STOP_WORK or work_left == 0):
            events = (np.concatenate([event_table(batch) for batch in batches]) if batches
                      else _NO_EVENTS)
            return Run(_STOPS[stop[0]], new_time, events)


def run_to_the_end(world: World, budget: Any, record: int, progress: Progress | None) -> Run:
    budget.max_collisions = DEFAULT_MAX_COLLISIONS
    budget.max_work = DEFAULT_MAX_WORK + DEFAULT_MAX_WORK_PER_BALL * world.ball_count
    result = run(world, budget, record, progress)
    if result.stopped in ("limit", "work"):
        warnings.warn("the world does not seem to come to an end, so it was stopped; give until or "
                      "max_collisions, or until=math.inf to go on", RuntimeWarning, stacklevel=3)
    return result


def reach(world: World, until: float, record: int, progress: Progress | None) -> None:
    """Goes on through a crush, which stops the wall."""
    while run(world, budget_for(until), record, progress).stopped == "crushed":
        warnings.warn("a moving wall left a ball no room, and has stopped", RuntimeWarning,
                      stacklevel=3)


def _tally(world: World) -> tuple[float, int, int]:
    handle = world._handle
    collisions = lib.bd_world_collisions(handle)
    return (lib.bd_world_time(handle), collisions.ball + collisions.wall,
            lib.bd_world_counters(handle).work)
