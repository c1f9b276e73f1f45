"""Scenes and worlds, against closed forms."""
import copy
import math
import pickle

import numpy as np
import pytest
from pytest import approx

import bidama
from bidama import Pocket, Scene, Sensor, Wall, World

BOX = Wall([(-5, -5), (5, -5), (5, 5), (-5, 5)], closed=True)


def gas(balls=100):
    return World(bidama.new("gas", balls=balls))


def test_a_hit_off_center():
    world = World(Scene([(0, 0), (0.6, 10)], [(0, 10), (0, 0)], users=[7, 2**63 - 1]))
    run = world.advance(events=True)
    assert (run.stopped, run.time) == ("apart", approx(0.92))
    assert world.velocities == approx(np.array([(-4.8, 3.6), (4.8, 6.4)]))
    hit, = run.events
    assert (hit["type"], hit["a"], hit["b"], hit["user_a"], hit["user_b"]) == (
        "ball", 0, 1, 7, 2**63 - 1)
    assert (*hit["normal"], hit["impulse"]) == approx((0.6, 0.8, 8))
    assert hit["other_velocity"] == approx((4.8, 6.4))


def test_slices_and_bounds_change_no_bit():
    whole, parts = gas(1000), gas(1000)
    assert len(whole.advance(60, events=True).events) == whole.collisions.ball > 60_000
    assert parts.advance(60, max_collisions=51_234).stopped == "limit"
    assert parts.collisions.ball == 51_234
    assert parts.advance(60, max_work=100).stopped == "work"
    assert parts.advance(max_collisions=0).stopped == "limit"
    assert parts.advance(60).stopped == "until"
    assert parts.hash == whole.hash


def test_progress_adds_up():
    world, steps = gas(1000), []
    world.advance(100, progress=steps.append)
    assert len(steps) > 2 and sum(steps) == approx(100)
    steps.clear()
    world.advance(max_collisions=1e5, progress=steps.append)
    assert sum(steps) == 100_000


def test_an_endless_world_is_stopped_with_a_warning(monkeypatch):
    monkeypatch.setattr(bidama._running, "DEFAULT_MAX_COLLISIONS", 1000)
    with pytest.warns(RuntimeWarning, match="give until"):
        assert gas().advance().stopped == "limit"


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy,
                                       lambda world: pickle.loads(pickle.dumps(world))])
@pytest.mark.parametrize("kind", ["gas", "galton", "eight-ball"])
def test_a_duplicate_has_the_same_future(duplicate, kind):
    world = World(bidama.new(kind, balls=40 if kind == "galton" else None), orientations=True)
    world.advance(0.7)
    world.remove_ball(3)
    other = duplicate(world)
    for each in world, other:
        each.advance(3)
    assert other.to_scene() == world.to_scene() and other.hash == world.hash
    for name in "ids", "unwrapped_positions", "orientations":
        assert np.array_equal(getattr(other, name), getattr(world, name))
    assert World.from_bytes(world.to_bytes()).hash == world.hash


def test_positions_unwrap():
    world = World(Scene([(1, 1)], [(3, -1)], periodic=(4, 5)))
    frames = world.sample([0, 10, 100])
    assert frames.positions[:, 0] == approx(np.array([(1, 1), (31, -9), (301, -99)]))
    assert world.positions == approx(np.array([(1, 1)]))


def test_the_pressure_of_one_ball_on_a_box():
    # It crosses a width of 9 at 3, with an impulse of 6 at each end.
    measured = World(Scene([(0, 0)], [(3, 0)], walls=[BOX])).measure(300, area=81)
    assert (measured.wall_force, measured.pressure) == approx((2, 4.5 / 81))


def test_each_measurement_has_its_own_interval():
    world = gas()
    whole = world.copy().measure(20)
    halves = world.measure(10), world.measure(20)
    assert sum(half.virial for half in halves) == approx(whole.virial)


def test_arrays_are_assigned_whole_or_not_at_all():
    world = World(Scene([(0, 0), (2, 0)]))
    world.velocities = (1, 2)
    world.positions = world.positions[::-1]
    with pytest.raises(bidama.OverlapError) as refusal:
        world.set_balls(positions=[(7, 7), (7, 7.1)], velocities=(0, 0))
    assert {refusal.value.subject.id, refusal.value.other.id} == {0, 1}
    with pytest.raises(ValueError, match="read-only"):
        world.positions[0] = 5
    world.advance(1)
    assert world.positions.tolist() == [[3, 2], [1, 2]]


def test_balls_come_and_go_and_keep_their_labels():
    world = World(bidama.new("nine-ball"), strike=False)
    world.remove_ball(2)
    with pytest.raises(bidama.OverlapError):
        world.add_balls([(0.3, 0.3), (0.3, 0.31)], radii=0.02)
    assert world.ball_count == 9
    added, = world.add_balls([(0.3, 0.3)], radii=0.02)
    with pytest.raises(bidama.NotFoundError):
        world.push_ball(2, (1, 0))
    world.change_ball(added, masses=4, users=9)
    world.push_ball(added, (2, 0))
    row, = np.flatnonzero(world.ids == added)
    assert (world.velocities[row].tolist(), world.users[row]) == ([0.5, 0], 9)
    labels = world.to_scene().labels
    assert row not in labels and labels[3].number == 3


def test_a_steered_wall_bats_a_ball_through_a_sensor_into_a_pocket():
    world = World(Scene([(0, 0)]))
    paddle = world.walls.add(Wall([(-1, -1.5), (1, -1.5)]))
    world.sensors.add(Sensor([(-1, 5), (1, 5)], user=4))
    world.pockets.add(Pocket((0, 11), 1, max_speed=9))
    world.pockets.add({"center": (0, 21), "radius": 1})
    world.steer_wall(paddle, (0, 0), 5)
    run = world.advance(stop_on="sensor", events=True)
    assert (run.stopped, run.time, run.events["user_b"][-1]) == ("event", approx(0.7), 4)
    assert world.advance().time == approx(2.2)
    assert world.pocketed_in.tolist() == [1] and world.motions.tolist() == ["pocketed"]
    assert np.array(world.walls[paddle].points) == approx(np.array([(-1, 0), (1, 0)]))
    del world.pockets[0]
    assert list(world.pockets) == [1] and 0 not in world.pockets and -1 not in world.pockets
    assert world.to_scene().pocketed_in.tolist() == [0]


def test_every_field_of_an_item_comes_back():
    items = dict(
        walls=(Wall(center=(9, 9), radius=2, arc=(10, 80), restitution=0, friction=0.3, kick=2,
                    velocity=(1, 0), duration=3, height=0.4, layer=3, ignores=[1, 31], user=5),
               BOX),
        sensors=(Sensor(center=(1, 2), radius=3, layer=2, ignores=[4], user=2**40),),
        pockets=(Pocket((3, 3), 1, max_speed=2, user=8),))
    scene = Scene([(0, 0)], physics={"cloth": {}, "slate": {}}, heights=0.2, layers=5, **items)
    for each in scene, bidama.loads(scene.to_json()), World(scene).to_scene():
        assert dict(walls=each.walls, sensors=each.sensors, pockets=each.pockets) == items
        assert (each.heights[0], each.layers[0]) == (0.2, 5)


def test_a_crush_is_told():
    scene = Scene([(4, 0)], walls=[BOX, Wall([(0, -1), (0, 1)], velocity=(1, 0), restitution=0)])
    run = World(scene).advance(10)
    assert (run.stopped, run.events["type"].tolist()) == ("crushed", ["crush"])
    with pytest.warns(RuntimeWarning, match="no room"):
        assert World(scene).sample([10]).positions[0, 0] == approx((4.5, 0), abs=1e-3)


def test_a_dropped_ball_lands():
    world = World(Scene([(0, 0)], heights=2, physics={"cloth": {"gravity": 4}, "slate": {}}))
    assert world.potential_energy == 8
    landing, = world.advance(stop_on="slate", events=True).events
    assert (landing["time"], landing["climb"]) == approx((1, 2))


def test_questions_about_places():
    world = World(Scene([(0, 0), (3, 0)], walls=[BOX]))
    hit = world.cast((0, 0), (1, 0), radius=0.5, ignore=0)
    assert (hit.item, hit.distance) == (bidama.Item("ball", 1), 2)
    assert world.cast((0, 2), (0, 1), max_distance=1) is None
    assert world.obstacle_at((4.8, 3), 0.5) == bidama.Item("wall", 0, 1)
    assert world.obstacle_at((0, 3), 0.5) is None
    assert world.find_in_box((2, -1), (6, 1))[["kind", "id"]].tolist() == [("ball", 1), ("wall", 0)]
    assert len(world.find_in_circle((0, 3), 1)) == 0


def test_a_trace_follows_a_parabola():
    world = World(Scene([(0, 0)], [(1, 2)], physics={"gravity": np.array([0, -2])}))
    x, y = world.trace(2).pieces.reshape(-1, 2).T
    assert y == approx(2 * x - x * x) and x.max() == 2 and world.time == 0


def test_replacing_the_balls_keeps_what_they_share():
    scene = bidama.new("nine-ball").replace(positions=[(0.3, 0.3), (0.6, 0.9)])
    assert scene.radii.tolist() == [0.028575] * 2 and scene.labels[1].number == 1


def test_text_survives_a_file():
    scene = Scene([(0, 0)], labels={0: bidama.Label('ビー玉 "1"')}, meta={"runs": [1, {"é": None}]})
    scene.save("-")
    assert bidama.load("-").labels == scene.labels
    assert bidama.load("-").meta == {"runs": [1, {"é": None}]}


@pytest.mark.parametrize("mistake, kind, words", [
    (lambda: Scene([(0, 0, 0)]), ValueError, r"positions has shape \(1, 3\)"),
    (lambda: Scene((0, 0)), ValueError, r"must have shape \(N, 2\)"),
    (lambda: Scene([(0, 0), (1, math.nan)]), ValueError, r"positions\[1, 1\] is nan"),
    (lambda: Scene([("0", "0")]), TypeError, "real numbers"),
    (lambda: Scene([(1j, 0)]), TypeError, "complex"),
    (lambda: Scene([(0, 0)], radii=[1, 2]), ValueError, "radii has shape"),
    (lambda: Scene([(0, 0)], radius=1), TypeError, "no 'radius', only .*radii"),
    (lambda: Scene([(0, 0)], radii=-1), ValueError, "radius"),
    (lambda: Scene([(0, 0)], layers=32), ValueError, "from 0 to 31"),
    (lambda: Scene([(0, 0), (0, 0.5)]), bidama.OverlapError, "overlap"),
    (lambda: Scene(physics={"gravty": (0, 1)}), ValueError, '^physics.*gravty.*"gravity"'),
    (lambda: Scene(physics={"gravity": (0, math.inf)}), ValueError, r"gravity\[1\] is inf"),
    (lambda: Wall([(0, 0), (1, 1)], radius=1), ValueError, "or else a center"),
    (lambda: Wall([(0, 0), (1, 1)], restitution=-1), ValueError, "0 or more"),
    (lambda: bidama.new("pool"), ValueError, "one of marble, "),
    (lambda: bidama.new("ring", balls=3), ValueError, "balls is for gas"),
    (lambda: bidama.new("gas", balls=10**9), bidama.LimitError, "100000000"),
    (lambda: bidama.load("missing.json"), FileNotFoundError, "missing.json"),
    (lambda: bidama.loads('{"balls": [}'), ValueError, "line 1, column 12"),
    (lambda: bidama.new("marble").save("no/such/folder.json"), OSError, "folder.json"),
    (lambda: World("table.json"), TypeError, "bidama.load"),
    (lambda: World.from_bytes(gas().to_bytes()[:-9]), ValueError, "damaged|short"),
    (lambda: gas().advance(-1), ValueError, "clock already reads 0"),
    (lambda: gas().advance(math.nan), ValueError, "until is nan"),
    (lambda: gas().advance(stop_on="brick"), ValueError, "one of ball, wall"),
    (lambda: gas().set_balls(velocities=np.zeros((99, 2))), ValueError, r"not fit \(100, 2\)"),
    (lambda: gas().orientations, ValueError, "orientations=True"),
    (lambda: World(Scene([(0, 0)])).measure(1).pressure, ValueError, "area="),
])
def test_a_mistake_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()
