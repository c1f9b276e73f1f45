"""A Gymnasium environment for each cue game. Importing this registers them, as in ENV_IDS.

    env = gymnasium.make("bidama.envs:bidama/NineBall-v0", opponent="easy")
    envs = gymnasium.make_vec("bidama.envs:bidama/NineBall-v0", num_envs=256)

An episode is a game, and a step is a shot. With no `opponent` the agent takes every turn. With one,
the agent is player 0, and the computer's visits happen inside a step. The agent accepts the table
whenever the referee offers a choice.

An action is six numbers from -1 to 1: the direction (times 180 degrees), the cue's speed (from a
fiftieth of the game's top speed up to that), side and top (times half a radius), and where to put a
ball that is in hand. An observation has a row for each ball: x and y, with the table from -1 to 1,
and whether it is in play, may be hit first, is the cue ball, and is in hand.

The reward is the shot's points, less what a foul gives away (at least 1), and plus or minus
WIN_REWARD if the game is won or lost.
"""
from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode, VectorEnv
except ImportError as error:
    raise ImportError("bidama.envs needs Gymnasium 1.1: pip install 'bidama[gymnasium]'") from error

from ._bridge import _arguments as given, _c
from .errors import InvalidError
from .match import LEVELS, RULES, Match
from .shots import play_shots

ENV_IDS = {rules: f"bidama/{rules.title().replace('-', '')}-v0" for rules in RULES}
WIN_REWARD = 10
FARTHEST = 4  # a marble can roll far out of the ring
_METADATA = {"render_modes": ["rgb_array"], "render_fps": 1}

Array = NDArray[Any]


class _Tables:
    """Games side by side, all stepped by one call of play_shots."""

    def __init__(self, count: int, rules: str, opponent: str | None, max_shots: int,
                 threads: int | None, render_mode: str | None) -> None:
        if opponent is not None:
            _c.choose(opponent, LEVELS, "opponent")
        if render_mode is not None:
            _c.choose(render_mode, ("rgb_array",), "render_mode")
        rack = Match(rules)
        self.rules, self.opponent, self.threads = rules, opponent, threads
        self.max_shots = given.whole(max_shots, "max_shots", 1)
        self.top_speed = rack.turn.top_speed
        low, high = np.array(rack.turn.bounds)
        self.middle, self.half_size = (low + high) / 2, (high - low) / 2
        self.matches = [rack] * count
        self.turns = [rack.turn] * count
        self.generators = [np.random.default_rng()] * count
        self.shots_taken = np.zeros(count, int)
        lowest = np.tile(np.array([-FARTHEST, -FARTHEST, 0, 0, 0, 0], "f4"), (rack.ball_count, 1))
        highest = np.where(lowest < 0, -lowest, 1).astype("f4")
        self.observation_space = gymnasium.spaces.Box(lowest, highest)
        self.action_space = gymnasium.spaces.Box(-1, 1, (6,), np.float32)

    def seed_from(self, table: int) -> int:
        return int(self.generators[table].integers(2**63))

    def reset(self, table: int) -> None:
        self.matches[table] = Match(self.rules, seed=self.seed_from(table))
        self.shots_taken[table] = 0
        self.await_agent(table)

    def await_agent(self, table: int) -> None:
        match = self.matches[table]
        while (turn := match.turn).winner is None:
            if self.opponent and turn.player == 1:
                match.play_computer(self.opponent, self.seed_from(table))
            elif turn.question:
                match.choose("accept")
            else:
                break
        self.turns[table] = turn

    def observe(self) -> Array:
        states = np.array([match._states()["ball"][["position", "pocket"]]
                           for match in self.matches])
        rows = np.zeros((*states.shape, 6), np.float32)
        in_play = states["pocket"] < 0
        places = np.clip((states["position"] - self.middle) / self.half_size, -FARTHEST, FARTHEST)
        rows[..., :2], rows[..., 2] = places * in_play[..., None], in_play
        for table, turn in enumerate(self.turns):
            rows[table, turn.targets, 3] = 1
            rows[table, turn.cue_ball, 4:] = 1, turn.hand is not None
        return rows

    def step(self, actions: ArrayLike, playing: Array) -> dict[str, Array]:
        """Only the tables that are `playing` take their actions."""
        count = len(self.matches)
        actions = given.rows(actions, "the actions", 6)
        if len(actions) != count:
            raise InvalidError(f"there are {len(actions)} actions for {count} games")
        results = {name: np.zeros(count, kind) for name, kind in (
            ("reward", float), ("terminated", bool), ("foul", int), ("points", int))}
        in_hand = np.array([turn.hand is not None for turn in self.turns])
        for places in False, True:
            if (tables := np.flatnonzero(playing & (in_hand == places))).size:
                self.shoot(tables, np.clip(actions[tables], -1, 1), places, results)
        self.shots_taken += playing
        goes_on = playing & ~results["terminated"]
        results["truncated"] = goes_on & (self.shots_taken >= self.max_shots)
        return results

    def shoot(self, tables: Array, actions: Array, places: bool, results: dict[str, Array]) -> None:
        direction, power, side, top = actions[:, :4].T
        place = self.middle + actions[:, 4:] * self.half_size if places else None
        shots = play_shots([self.matches[table] for table in tables], direction=180 * direction,
                           cue_speed=self.top_speed * (0.51 + 0.49 * power), side=side / 2,
                           top=top / 2, keep_matches=True, threads=self.threads, place=place)
        results["foul"][tables], results["points"][tables] = shots.foul, shots.points
        results["reward"][tables] = shots.points - np.maximum(shots.penalty, shots.foul != 0)
        assert shots.matches is not None
        for table, match in zip(tables.tolist(), shots.matches):
            shooter, self.matches[table] = self.turns[table].player, match
            self.await_agent(table)
            if (winner := self.turns[table].winner) is not None:
                results["terminated"][table] = True
                results["reward"][table] += WIN_REWARD if winner == shooter else -WIN_REWARD


def _photograph(match: Match) -> Array:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    (left, bottom), (right, top) = match.turn.bounds
    canvas: Any = FigureCanvasAgg(Figure((4.8 * (right - left) / (top - bottom), 4.8), dpi=100))
    match.plot(canvas.figure.add_axes((0, 0, 1, 1), xticks=[], yticks=[]))
    canvas.draw()
    return np.array(canvas.buffer_rgba())[..., :3].copy()


class CueEnv(gymnasium.Env[Array, Array]):
    """One game by `rules`, cut short after `max_shots` of the agent's. See the module's text."""

    metadata = _METADATA

    def __init__(self, rules: str = "nine-ball", *, opponent: str | None = None,
                 max_shots: int = 200, render_mode: str | None = None) -> None:
        self._tables = _Tables(1, rules, opponent, max_shots, 1, render_mode)
        self._is_over = True
        self.observation_space = self._tables.observation_space
        self.action_space = self._tables.action_space
        self.render_mode = render_mode

    @property
    def match(self) -> Match:
        """A copy of the game as it stands, to plan on with play_shots."""
        return self._tables.matches[0].copy()

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        """Racks the balls."""
        super().reset(seed=seed)
        self._tables.generators[0], self._is_over = self.np_random, False
        self._tables.reset(0)
        return self._tables.observe()[0], {}

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Plays a shot. The info has its `points`, and its `foul` as an index in FOULS."""
        if self._is_over:
            raise gymnasium.error.ResetNeeded("there is no game under way: call reset first")
        results = self._tables.step(given.floats(action, "the action", 6)[None], np.ones(1, bool))
        info = {name: column[0].item() for name, column in results.items()}
        reward, terminated, truncated = map(info.pop, ("reward", "terminated", "truncated"))
        self._is_over = terminated
        return self._tables.observe()[0], reward, terminated, truncated, info

    def render(self) -> Any:
        """With `render_mode="rgb_array"`, the table from above. It needs Matplotlib."""
        return _photograph(self.match) if self.render_mode else None


class CueVectorEnv(VectorEnv[Array, Array, Array]):
    """Many games, whose shots are played on `threads` threads. One that ends is racked again in the
    next step. Game i under a seed is the CueEnv's under that seed plus i."""

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, rules: str = "nine-ball", *, opponent: str | None = None,
                 max_shots: int = 200, threads: int | None = None,
                 render_mode: str | None = None) -> None:
        self.num_envs = given.whole(num_envs, "num_envs", 1)
        self._tables = _Tables(self.num_envs, rules, opponent, max_shots, threads, render_mode)
        self._has_ended: Array | None = None
        self.single_observation_space = self._tables.observation_space
        self.single_action_space = self._tables.action_space
        batched = gymnasium.vector.utils.batch_space
        self.observation_space = batched(self.single_observation_space, self.num_envs)
        self.action_space = batched(self.single_action_space, self.num_envs)
        self.render_mode = render_mode

    @property
    def matches(self) -> list[Match]:
        """Copies of the games as they stand."""
        return [match.copy() for match in self._tables.matches]

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        """Racks all the games, or those in `options["reset_mask"]`."""
        seeds = (seed if isinstance(seed, Sequence) else
                 [None if seed is None else int(seed) + i for i in range(self.num_envs)])
        if len(seeds) != self.num_envs:
            raise InvalidError(f"there are {len(seeds)} seeds for {self.num_envs} games")
        is_first = self._has_ended is None
        mask = given.spread(np.asarray(is_first or (options or {}).get("reset_mask", True), bool),
                            (self.num_envs,), "reset_mask")
        for table in np.flatnonzero(mask).tolist():
            if is_first or seeds[table] is not None:
                self._tables.generators[table] = gymnasium.utils.seeding.np_random(seeds[table])[0]
            self._tables.reset(table)
        self._has_ended = ~mask if self._has_ended is None else self._has_ended & ~mask
        return self._tables.observe(), {}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Plays a shot in each game."""
        if self._has_ended is None:
            raise gymnasium.error.ResetNeeded("there are no games under way: call reset first")
        playing = ~self._has_ended
        info = self._tables.step(actions, playing)
        for table in np.flatnonzero(self._has_ended).tolist():
            self._tables.reset(table)
        rewards, terminated, truncated = map(info.pop, ("reward", "terminated", "truncated"))
        self._has_ended = terminated | truncated
        info |= {f"_{name}": playing.copy() for name in info}
        return self._tables.observe(), rewards, terminated, truncated, info

    def render(self) -> Any:
        """As CueEnv.render, for each game."""
        return tuple(map(_photograph, self._tables.matches)) if self.render_mode else None


for _rules, _id in ENV_IDS.items():
    gymnasium.register(_id, f"{__name__}:CueEnv", vector_entry_point=f"{__name__}:CueVectorEnv",
                       kwargs={"rules": _rules})
