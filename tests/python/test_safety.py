"""Threads, signals, stale objects and nonsense. None may crash the interpreter."""
import gc
import inspect
import random
import signal
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import pytest

import bidama
from bidama import Match, Scene, Wall, World

REFUSALS = (bidama.BidamaError, TypeError, OSError)


@contextmanager
def alarm(handler, delay, interval=0):
    before = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, delay, interval)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_what_was_read_outlives_its_source():
    world = World(bidama.new("eight-ball"))
    events = world.advance(0.5, events=True).events
    positions, walls, scene = world.positions, world.walls, world.to_scene()
    before = events.tolist().__repr__(), positions.tolist(), dict(walls), scene.to_json()
    world.advance(events=True)
    world.add_balls(np.column_stack([np.arange(5000) + 9, np.zeros(5000)]), radii=0.1)
    del world
    gc.collect()
    assert before == (events.tolist().__repr__(), positions.tolist(), dict(walls), scene.to_json())


def meddle(world, chance):
    wall = Wall([(chance.random() * 9, y) for y in range(chance.randint(2, 9))], ignores=[0])
    with suppress(bidama.BidamaError):
        chance.choice([
            lambda: world.advance(max_work=chance.randint(1, 3000), events=True, paths=True),
            lambda: world.add_balls([(chance.random() * 20, chance.random() * 20)], radii=0.1),
            lambda: world.remove_ball(max(world.ids.max(), 100)),
            lambda: setattr(world, "velocities", -world.velocities),
            lambda: setattr(world, "positions", world.positions),
            lambda: world.walls.__setitem__(0, wall), lambda: world.walls.pop(0, None),
            lambda: world.find_in_box((0, 0), (9, 9)), lambda: world.walls.get(0),
            lambda: world.sample([world.time + 0.1]), lambda: world.measure(world.time + 0.1),
            lambda: World.from_bytes(world.to_bytes()), world.to_scene,
        ])()


def test_threads_share_a_world():
    world = World(bidama.new("gas", balls=100, area_fraction=0.2))

    def work(seed):
        chance = random.Random(seed)
        for _ in range(400):
            meddle(world, chance)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert world.time > 0 and world.to_scene().ball_count >= 100


def test_a_signal_handler_changes_the_world_in_mid_call():
    world, chance = World(bidama.new("gas", balls=100, area_fraction=0.2)), random.Random(1)
    interruptions = []

    def handler(*_):
        meddle(world, chance)
        interruptions.append(True)
        if len(interruptions) < 400:
            signal.setitimer(signal.ITIMER_REAL, chance.uniform(5e-5, 1e-3))

    with alarm(handler, 1e-3):
        while len(interruptions) < 400:
            meddle(world, chance)
    assert world.to_scene().ball_count >= 100


def test_threads_that_advance_one_world_get_the_serial_result():
    shared, alone = World(bidama.new("gas")), World(bidama.new("gas"))
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda _: shared.advance(80, events=True), range(3)))
    alone.advance(80)
    assert shared.hash == alone.hash
    assert sum(len(run.events) for run in runs) == alone.collisions.ball


def test_threads_share_a_match():
    match = Match("three-cushion")

    def work(_):
        for _ in range(20):
            match.play(direction=0, cue_speed=0.01)
            bidama.play_shots(match, direction=[0, 90], cue_speed=1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert match.turn.shots == 80


def test_python_runs_while_c_does():
    segments = np.random.default_rng(0).random((6000, 4))
    worker = threading.Thread(target=bidama.count_crossings, args=(segments,))
    ticks = 0
    worker.start()
    while worker.is_alive():
        ticks += 1
        time.sleep(0.001)
    assert ticks > 5


def test_ctrl_c_stops_a_run_which_can_then_go_on():
    world, unbroken = World(bidama.new("gas")), World(bidama.new("gas"))
    with pytest.raises(KeyboardInterrupt), alarm(signal.default_int_handler, 0.1):
        world.advance(1e9)
    unbroken.advance(world.time + 1)
    world.advance(unbroken.time)
    assert world.hash == unbroken.hash


@pytest.mark.parametrize("endless", [
    lambda: bidama.play_shots(bidama.new("snooker"), direction=np.full(100_000, 90), cue_speed=8),
    lambda: bidama.cross(np.random.default_rng(0).random((20_000, 4))),
])
def test_ctrl_c_stops_an_array_call(endless):
    with pytest.raises(KeyboardInterrupt), alarm(signal.default_int_handler, 0.3):
        endless()


def public_calls(owner):
    for name in dir(owner):
        if not name.startswith("_") and name not in ("plot", "save", "think", "hint", "errors"):
            with suppress(bidama.BidamaError):
                if callable(member := getattr(owner, name)) and not isinstance(member, type):
                    yield member


def test_nonsense_is_refused():
    chance = random.Random(0)
    scene = bidama.new("nine-ball")
    values = [None, True, -1, 0, 1, 2, 0.5, 2**70, -1e300, np.nan, np.inf, "", "easy", "a\0", b"x",
              (), (0, 0), (0.3, 0.4), [(0, 0)], [[]], [(0, 0, 1, 1)], np.zeros((10, 2)), {}, {1: 2},
              np.ones((3, 4), "f4")[::-1], np.empty((0, 2)), [None], object(), scene, World(scene),
              Match("ring"), Wall([(0, 0), (1, 1)]), print.__class__]
    world = World(scene)
    calls = [Scene, World, Match, Wall, bidama.Sensor, bidama.Pocket]
    for owner in bidama, scene, world, world.walls, world.pockets, Match("nine-ball"):
        calls += public_calls(owner)
    extras = ["radii", "users", "layers", "side", "ball", "place", "walls", "labels", "strike"]
    refused = 0
    for call in calls * 60:
        parameters = list(inspect.signature(call).parameters.values())
        words, keywords = [], {}
        for each in parameters:
            if each.kind == each.VAR_KEYWORD:
                keywords[chance.choice(extras)] = chance.choice(values)
            elif each.default is each.empty and each.kind != each.KEYWORD_ONLY:
                words.append(chance.choice(values))
            elif each.default is each.empty or chance.random() < 1.5 / len(parameters):
                keywords[each.name] = chance.choice(values)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                call(*words, **keywords)
        except (*REFUSALS, ValueError, LookupError, AttributeError):
            refused += 1
    assert len(calls) * 20 < refused < len(calls) * 60
