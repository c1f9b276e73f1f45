"""Exact collisions of balls and walls, cue games with a referee, and exact segment intersection.

    world = bidama.World(bidama.new("gas", balls=1024, area_fraction=0.5))
    world.advance(until=20)
    world.positions

The plane is (x, y), angles are degrees counter-clockwise from +x, and any consistent units work.
The Gymnasium environments are in bidama.envs.
"""
from ._bridge import _c
from .drawings import Drawing, load_drawing, load_walls
from .errors import BidamaError, InvalidError, Item, LimitError, NotFoundError, OverlapError
from .items import Pocket, Sensor, Wall
from .match import FOULS, LEVELS, RULES, Hint, Match, Move, Turn, Verdict
from .results import EVENT_TYPES, Frames, Hit, Measurement, Run, Trace
from .scene import KINDS, Label, Scene, load, loads, new
from .segments import (Nodes, Pieces, count_crossings, cross, direction, intersect, nodes,
                       orientation, split)
from .shots import Shots, play_shots
from .world import World

__version__ = _c.text(_c.lib.bd_version())

__all__ = [
    "Scene", "Wall", "Pocket", "Sensor", "Label", "new", "load", "loads", "KINDS",
    "World", "Run", "Frames", "Measurement", "Trace", "Hit", "Item", "EVENT_TYPES", "direction",
    "Shots", "play_shots", "Match", "Turn", "Verdict", "Move", "Hint", "RULES", "FOULS", "LEVELS",
    "cross", "count_crossings", "intersect", "orientation", "split", "Pieces", "nodes", "Nodes",
    "Drawing", "load_drawing", "load_walls",
    "BidamaError", "InvalidError", "NotFoundError", "OverlapError", "LimitError",
]
