"""Games for two, with the referee and the computer opponent."""
from __future__ import annotations

import itertools
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from numpy.typing import NDArray

from ._bridge import _arguments as given, _balls, _c, _strokes
from ._bridge._arguments import Point
from ._bridge._c import ffi, lib
from .errors import InvalidError
from .results import Trace
from .scene import TABLES, Scene, loads
from .world import World

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _listed(name_of: Any) -> tuple[str, ...]:
    return tuple(map(_c.text, itertools.takewhile(bool, map(name_of, itertools.count()))))


RULES = _listed(lib.bd_rules_name)
FOULS = _listed(lib.bd_foul_name)
LEVELS = _c.names("bd_level", "BD_LEVEL_")
_OPTIONS = _c.names("bd_option", "BD_OPTION_")


def _word(enum: str, value: int) -> str | None:
    return _c.names(f"bd_{enum}", f"BD_{enum.upper()}_")[value] if value else None


def _someone(index: int) -> int | None:
    return index if index >= 0 else None


@dataclass(frozen=True)
class Turn:
    """How a match stands, as in bd_turn. Balls are indices, and words are as "outside-ring".

    `targets` may be hit first. With a `question`, one of `options` must be chosen before anyone
    shoots. `hand` is where the cue ball may be placed. `top_speed` is the computer's limit.
    """

    rules: str
    player: int
    shots: int
    winner: int | None
    ending: str | None
    score: tuple[int, ...]
    fouls: tuple[int, ...]
    groups: tuple[str | None, ...]
    question: str | None
    options: tuple[str, ...]
    cue_ball: int
    targets: tuple[int, ...]
    hand: str | None
    may_push_out: bool
    has_free_ball: bool
    calls_shots: bool
    top_speed: float
    bounds: tuple[Point, Point]


@dataclass(frozen=True)
class Verdict:
    """The referee's word on a shot, as in bd_verdict. `foul` is one of FOULS, or None."""

    player: int
    foul: str | None
    miss: str | None
    hand: str | None
    first_hit: int | None
    targets: tuple[int, ...]
    taken: tuple[int, ...]
    off_table: tuple[int, ...]
    spotted: tuple[int, ...]
    points: int
    penalty: int
    balls_hit: int
    cushions: int
    groups_decided: bool
    shoots_again: bool


class Move(NamedTuple):
    """What the computer would do: an `option` if there is a question, and otherwise a `stroke`.

    That is what its unsteady hand makes of `intended`, which scored in `confidence` of its trials.
    """

    option: str | None
    stroke: dict[str, Any]
    intended: dict[str, Any]
    confidence: float


class Hint(NamedTuple):
    """A stroke, and how far it can err and still score: `aim` in degrees, and the cue's speed."""

    stroke: dict[str, Any]
    aim: float
    slowest: float
    fastest: float


class Match(_balls.Balls):
    """A game by one of RULES, from a new rack. See also `from_scene`.

    `table` is "9ft", "8ft" or "7ft". With `calls_shots`, only a called ball counts at eight-ball.
    """

    # A bd_game here never changes. Playing replaces it, so readers and copies need no lock.
    __slots__ = ("_handle", "_lock", "__weakref__")
    _handle: Any
    _lock: Any

    def __new__(cls, rules: str, *, seed: int = 0, table: str = "9ft", breaker: int = 0,
                calls_shots: bool = False) -> Match:
        name = _c.chars(RULES[_c.choose(rules, RULES, "rules")], "rules")
        definition = _c.defaults("bd_game", name)
        definition.seed = given.whole(seed, "seed")
        definition.table = _c.choose(table, TABLES, "table")
        definition.breaker = given.whole(breaker, "breaker", 0, 1)
        definition.calls_shots = bool(calls_shots)
        return cls._holding(_c.created("bd_game", lib.bd_game_create, definition))

    @classmethod
    def _holding(cls, handle: Any) -> Match:
        match = object.__new__(cls)
        match._handle, match._lock = handle, threading.RLock()
        return match

    @classmethod
    def from_scene(cls, scene: Scene, rules: str | None = None) -> Match:
        """Goes on from the match saved in a scene, or else from an ordinary turn in mid-game.

        With no `rules`, they are those of the scene's `meta["mode"]`."""
        if not isinstance(scene, Scene):
            raise TypeError(f"a Scene is needed, not a {type(scene).__name__}")
        return cls._holding(_c.created("bd_game", lib.bd_document_to_game, scene._document,
                                       _c.chars(rules, "rules")))

    def to_scene(self) -> Scene:
        """The table and the balls, with the state of the match in `meta["match"]`."""
        document = _c.owned("bd_document")
        _c.call(lib.bd_document_from_game, self._handle, document)
        return Scene._holding(document)

    def _states(self) -> NDArray[Any]:
        handle = self._handle
        return _balls.scene_states(lib.bd_game_scene(handle))

    @property
    def ball_count(self) -> int:
        """How many balls there are, pocketed ones included."""
        handle = self._handle
        return int(lib.bd_game_scene(handle).ball_count)

    @property
    def turn(self) -> Turn:
        """Who is to play, and what they may do."""
        raw = lib.bd_game_turn(self._handle)
        low, high = raw.bounds.min, raw.bounds.max
        return Turn(
            _c.text(raw.rules), raw.player, raw.shots, _someone(raw.winner),
            _word("ending", raw.ending), tuple(raw.score), tuple(raw.fouls),
            tuple(_word("group", group) for group in raw.group), _word("question", raw.question),
            tuple(_OPTIONS[raw.options[i]] for i in range(raw.option_count)), raw.cue_ball,
            given.set_bits(raw.targets), _word("hand", raw.hand), raw.may_push_out,
            raw.has_free_ball, raw.calls_shots, raw.top_speed, ((low.x, low.y), (high.x, high.y)))

    def _change(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            handle = _c.created("bd_game", lib.bd_game_clone, self._handle)
            _c.call(function, handle, *arguments)
            self._handle = handle

    def play(self, *, direction: float, cue_speed: float, **more: Any) -> Verdict:
        """Plays a stroke to rest, judges it, and moves the match on.

        `more` is `side`, `top`, `elevation` and the other arguments of a stroke in play_shots."""
        stroke = _strokes.pack_one({"direction": direction, "cue_speed": cue_speed, **more})
        raw = ffi.new("bd_verdict *")
        if "ball" in more and stroke.strike.ball != self.turn.cue_ball:
            raise InvalidError("by the rules, only the cue ball can be struck")
        self._change(lib.bd_game_play, stroke, raw)
        return Verdict(
            raw.player, FOULS[raw.foul] or None, _word("miss", raw.miss), _word("hand", raw.hand),
            _someone(raw.first_hit), given.set_bits(raw.targets), given.set_bits(raw.taken),
            given.set_bits(raw.off_table), given.set_bits(raw.spotted), raw.points, raw.penalty,
            raw.balls_hit, raw.cushions, raw.groups_decided, raw.shoots_again)

    def choose(self, option: str) -> None:
        """Answers the turn's question with one of its options."""
        self._change(lib.bd_game_choose, _c.choose(option, _OPTIONS, "the option"))

    def think(self, level: str = "medium", seed: int | None = None) -> Move:
        """The computer's move at one of LEVELS. The seed is by default the number of shots."""
        still = self.copy()
        turn = still.turn
        raw = _c.filled("bd_move", lib.bd_game_think, still._handle,
                        _c.choose(level, LEVELS, "level"),
                        turn.shots if seed is None else given.whole(seed, "seed"))
        if turn.question:
            return Move(_OPTIONS[raw.option], {}, {}, raw.confidence)
        stroke = _strokes.unpack(ffi.addressof(raw, "stroke"))
        return Move(None, stroke, stroke | _strokes.unpack_strike(raw.intended), raw.confidence)

    def play_computer(self, level: str = "medium", seed: int | None = None) -> Verdict | None:
        """Makes the computer's move. There is no verdict on a choice."""
        with self._lock:
            move = self.think(level, seed)
            if move.option is None:
                return self.play(**move.stroke)
            self.choose(move.option)
            return None

    def hint(self, ball: int | None = None, pocket: int | None = None) -> Hint:
        """The surest stroke that the computer finds for a ball and a pocket, or of any kind."""
        if (ball is None) != (pocket is None):
            raise InvalidError("a hint is for a ball and a pocket, or for neither")
        wanted = [-1 if index is None else given.whole(index, name, 0, 2**31 - 1)
                  for name, index in (("ball", ball), ("pocket", pocket))]
        stroke, room = ffi.new("bd_stroke *"), ffi.new("bd_room *")
        _c.call(lib.bd_game_hint, self._handle, *wanted, stroke, room)
        return Hint(_strokes.unpack(stroke), room.aim, room.slowest, room.fastest)

    def least_elevation(self, *, direction: float, **more: Any) -> float:
        """How far a real cue must be raised to clear the rail and the balls behind this stroke.

        The computer keeps to it, and the referee takes any."""
        stroke = _strokes.pack_one({"direction": direction, "cue_speed": 1, **more})
        return float(lib.bd_game_least_elevation(self._handle, stroke))

    def trace(self, *, direction: float, cue_speed: float, **more: Any) -> Trace:
        """The paths that `play` would give, before the referee puts any ball back."""
        still, stroke = self.copy(), {"direction": direction, "cue_speed": cue_speed, **more}
        cue_ball, world = still.turn.cue_ball, World(still.to_scene(), strike=False)
        # A stroke with no speed shows where the referee lets the ball be placed.
        outcome, ends = ffi.new("bd_outcome *"), ffi.new("bd_ball_end[]", still.ball_count)
        games, tap = ffi.new("bd_game *[]", [still._handle]), _strokes.pack_one(stroke)
        tap.strike.cue_speed, refusal = 0, ffi.new("bd_error *")
        _c.call(lib.bd_play_shots, ffi.new("bd_shots *", {
            "games": games, "start_count": 1, "strokes": tap, "count": 1, "outcomes": outcome,
            "ends": ends, "ends_per_shot": len(ends), "first_refusal": refusal}))
        if refusal.status:
            raise _c.exception(refusal)
        if tap.places:
            world.place_ball(cue_ball, (ends[cue_ball].position.x, ends[cue_ball].position.y))
        world.strike(**{name: value for name, value in (stroke | {"ball": cue_ball}).items()
                        if name in _strokes.STRIKE_FIELDS})
        return world.trace()

    def copy(self) -> Match:
        """A match of its own, at almost no cost."""
        return self._holding(self._handle)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws it on a Matplotlib axis, by default the current one."""
        return self.to_scene().plot(ax)

    def _repr_svg_(self) -> str:
        return self.to_scene()._repr_svg_()

    def __repr__(self) -> str:
        turn = self.turn
        return f"<Match of {turn.rules} after {turn.shots} shots>"

    def __copy__(self) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.to_scene().to_json(one_line=True),)


def _unpickle(text: str) -> Match:
    return Match.from_scene(loads(text))
