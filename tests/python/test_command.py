"""The package's results are the command's, to the bit."""
import csv
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import bidama


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def numbers(rows, name):
    return np.array([float(row[name] or "nan") for row in rows])


@pytest.mark.parametrize("kind", bidama.KINDS)
def test_presets(command, kind):
    printed = command("new", kind, "--seed", 3)
    scene = bidama.new(kind, seed=3)
    assert scene.to_json() == printed
    assert scene.replace().to_json() == printed
    assert pickle.loads(pickle.dumps(scene)) == scene == bidama.loads(printed)


def test_the_presets_options(command):
    assert (bidama.new("gas", balls=50, area_fraction=0.6).to_json()
            == command("new", "gas", "--balls", 50, "--area-fraction", 0.6))
    assert (bidama.new("eight-ball", table="7ft", frozen=True).to_json()
            == command("new", "eight-ball", "--table", "7ft", "--frozen"))
    assert bidama.new("ring", scatter=True).to_json() == command("new", "ring", "--scatter")


@pytest.mark.parametrize("kind, until", [("gas", 5), ("eight-ball", None), ("snooker", None),
                                         ("galton", 0.5), ("cradle", None), ("ring", 0.4)])
def test_runs(command, kind, until):
    bidama.new(kind, seed=3).save("scene.json")
    printed = command("run", "scene.json", "--json", "--events", *["--until", until] * bool(until))
    report = json.loads(printed)["report"]
    world = bidama.World(bidama.load("scene.json"))
    run = world.advance(until, events=True)
    assert (world.hash, run.stopped) == (report["hash"], report["stopped"])
    assert world.collisions._asdict() == report["collisions"]
    assert world.energy == report["energy"]["end"]
    assert world.to_scene() == bidama.loads(printed)
    assert run.events[["time", "type", "a"]].tolist() == [
        (event["t"], event["type"], event["a"]) for event in report["events"]]


def test_the_example_scenes(command, root):
    for path in sorted((root / "examples").glob("*.json")):
        report = json.loads(command("run", path, "--summary", "--json", "--until", 3))["report"]
        world = bidama.World(pickle.loads(pickle.dumps(bidama.load(path))))
        world.advance(3)
        assert world.hash == report["hash"], path


def test_the_pressure(command):
    bidama.new("gas", area_fraction=0.5).save("gas.json")
    printed = command("run", "gas.json", "--until", 30, "--pressure", "--summary", "--json")
    measured = bidama.World(bidama.load("gas.json")).measure(30)
    assert json.loads(printed)["report"]["pressure"] == {
        "bulk": measured.pressure, "compressibility": measured.compressibility, "duration": 30}


def test_ase_reads_the_trajectory(command):
    ase_io = pytest.importorskip("ase.io")
    scene = bidama.new("gas", balls=30).replace(masses=np.linspace(1, 2, 30))
    scene.save("gas.json")
    command("run", "gas.json", "--until", 20, "--fps", 1, "--xyz", "gas.xyz")
    images, frames = ase_io.read("gas.xyz", ":"), bidama.World(scene).sample(range(21))
    assert np.array_equal([atoms.positions[:, :2] for atoms in images], frames.positions)
    assert np.allclose([atoms.get_velocities()[:, :2] for atoms in images], frames.velocities)
    assert [atoms.info["Time"] for atoms in images] == list(range(21))
    assert tuple(images[0].cell.lengths()[:2]) == scene.periodic
    assert images[0].pbc.tolist() == [True, True, False]
    assert np.array_equal(images[0].arrays["radius"], scene.radii)
    assert frames.positions.min() < 0


@pytest.mark.parametrize("kind, is_judged", [*((rules, True) for rules in bidama.RULES),
                                             ("nine-ball", False)])
def test_sweeps(command, kind, is_judged):
    bidama.new(kind, scatter=True, seed=5).save("table.json")
    rows = rows_of(command("sweep", "table.json", "--direction", "0:350:36", "--top", "-0.3:0.3:3",
                           "--positions", *["--rules", kind] * is_judged))
    shots = bidama.play_shots(bidama.load("table.json"), direction=numbers(rows, "direction"),
                              top=numbers(rows, "top"), rules=kind if is_judged else None)
    for ball in range(shots.positions.shape[1]):
        assert np.array_equal(shots.positions[:, ball].T,
                              [numbers(rows, f"x{ball}"), numbers(rows, f"y{ball}")])
    assert np.array_equal(shots.time, numbers(rows, "time"))
    assert np.array_equal(shots.collisions, numbers(rows, "collisions"))
    assert shots.first_hit.tolist() == [int(row["first_hit"] or -1) for row in rows]
    assert [np.flatnonzero(row).tolist() for row in shots.pocketed] == [
        sorted(map(int, row["pocketed"].split())) for row in rows]
    if is_judged:
        assert shots.foul_names.tolist() == [row["foul"] for row in rows]
        assert np.array_equal(shots.points, numbers(rows, "points"))
        assert np.array_equal(shots.shoots_again, numbers(rows, "shoots_again"))


def assert_same_table(array, printed, names=None):
    rows = rows_of(printed)
    assert len(rows) > 0 and array["kind"].tolist() == [row["kind"] for row in rows]
    assert names or array.dtype.names == tuple(rows[0])
    for name in set(names or array.dtype.names) - {"kind"}:
        assert np.array_equal(array[name], numbers(rows, name), equal_nan=True), name


def test_crossings(command):
    first, second = np.random.default_rng(1).integers(0, 7, (2, 80, 4)) / 3
    np.savetxt("first.csv", first, delimiter=",")
    np.savetxt("second.csv", second, delimiter=",")
    assert_same_table(bidama.cross(first), command("cross", "first.csv"))
    assert_same_table(bidama.cross(first, strict=True), command("cross", "first.csv", "--strict"))
    assert_same_table(bidama.cross(first, second), command("cross", "first.csv", "second.csv"))
    assert_same_table(bidama.nodes(first).places, command("cross", "first.csv", "--nodes"),
                      ("x", "y", "degree"))
    assert ({"segments": 80, **bidama.count_crossings(first)._asdict()}
            == json.loads(command("cross", "first.csv", "--count")))


def test_drawings(command, root):
    Path("lines.wkt").write_text("LINESTRING (0 0, 3 1, 0 2, 1 -1)\nPOLYGON ((1 1, 2 0, 2 3, 1 1))")
    drawing = bidama.load_drawing("lines.wkt")
    assert_same_table(bidama.cross(drawing), command("cross", "lines.wkt"))
    assert_same_table(bidama.cross(drawing, neighbors=True),
                      command("cross", "lines.wkt", "--neighbors"))
    assert [piece.tolist() for piece in bidama.split(drawing)] == [
        feature["geometry"]["coordinates"]
        for feature in json.loads(command("split", "lines.wkt"))["features"]]
    svg = root / "examples/marble-run.svg"
    assert tuple(bidama.load_walls(svg)) == bidama.loads(command("new", "walls", svg)).walls
