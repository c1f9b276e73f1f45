"""`bidama run` on one scene."""
import json
import os
import pty
import resource
import signal
import unittest
from pathlib import Path

from harness import BOX, HEAD_ON, ROOT, SANITIZED, CommandTest

LANES = {"periodic": [10, 10], "balls": [{"position": [1, 1], "velocity": [1, 0]},
                                         {"position": [5, 5]}]}


def example(name):
    return (ROOT / "examples" / f"{name}.json").read_text(encoding="utf-8")


class Results(CommandTest):
    def test_a_head_on_hit(self):
        result = self.result(HEAD_ON, "--until", 2, "--events")
        self.assertEqual(result["balls"], [{"position": [0, 9], "velocity": [0, 0]},
                                           {"position": [0, 21], "velocity": [0, 10]}])
        self.assertRegex(result["report"].pop("hash"), "^[0-9a-f]{16}$")
        del result["report"]["version"]
        self.assertEqual(result["report"], {
            "stopped": "until", "collisions": {"ball": 1, "wall": 0},
            "energy": {"start": 50, "end": 50},
            "events": [{"t": 0.9, "type": "ball", "a": 0, "b": 1, "point": [0, 9.5],
                        "impulse": 10,
                        "normal": [0, 1], "velocity_a": [0, 0], "velocity_b": [0, 10]}]})
        self.assertEqual(list(self.result(HEAD_ON, "--summary")), ["time", "report"])
        plain = self.call("run", "-", "--events", given=HEAD_ON).stdout
        self.assertIn("at 0.9: ball 0 meets ball 1\n", plain)
        self.assertIn("ball 1 at (0, 10), velocity (0, 10)\n", plain)

    def test_why_it_stopped(self):
        for scene, args, stopped, time in [
            (HEAD_ON, [], "apart", 0.9), ({"balls": [], "time": 3}, [], "rest", 3),
            ({"balls": []}, ["--until", 5], "until", 5),
            (BOX, ["--max-collisions", 2, "--until", 9], "limit", 1.5),
            (BOX, ["--max-collisions", 2, "--until", 1.5], "until", 1.5),
            (BOX, ["--max-collisions", 0], "limit", 0),
        ]:
            result = self.result(scene, *args)
            self.assertEqual((result["report"]["stopped"], result["time"]), (stopped, time))

    @unittest.skipIf(SANITIZED, "millions of collisions take a sanitizer minutes")
    def test_an_endless_scene_stops_and_says_so(self):
        for scene, walls in ((BOX, 5000000), (LANES, 0)):
            done = self.call("run", "-", "--json", given=scene)
            report = json.loads(done.stdout)["report"]
            self.assertEqual(report["stopped"], "limit")
            self.assertAlmostEqual(report["collisions"]["wall"], walls, delta=1)
            self.assertIn("default limit", done.stderr)

    @unittest.skipIf(SANITIZED, "millions of steps take a sanitizer minutes")
    def test_a_cooling_gas_stops_at_the_limit_on_work(self):
        scene = self.new("gas", "--balls", 36, "--area-fraction", 0.3)
        scene["physics"]["ball_restitution"] = 0.9
        for ball in scene["balls"]:  # a drift, so that it crosses cells and seldom collides
            ball["velocity"][0] += 0.3
        done = self.call("run", "-", "--json", given=scene)
        self.assertEqual(json.loads(done.stdout)["report"]["stopped"], "limit")
        self.assertIn("default limit", done.stderr)

    def test_a_crush_ends_the_run_in_frames_too(self):
        scene = {"balls": [{"position": [3, 0], "name": "puck"}],
                 "walls": [{"points": [[10, -2], [10, 2]]},
                           {"points": [[0, -2], [0, 2]], "velocity": [1, 0]}],
                 "physics": {"wall_restitution": 0.5}}
        result = self.result(scene)
        self.assertEqual((result["report"]["stopped"], result["report"]["crushed"]),
                         ("crushed", {"ball": 0, "wall": 1}))
        self.assertAlmostEqual(result["walls"][1]["points"][0][0], 9, delta=0.01)
        for args in (["--fps", 7], ["--until", 20], ["--until", 20, "--frames", "frames.csv"]):
            self.assertEqual(self.result(scene, *args), result)
        self.assertIn("ball 0 (puck) is crushed by wall 1",
                      self.call("run", "-", given=scene).stdout)

    def test_events_have_normals_velocities_and_sides(self):
        scene = {"balls": [{"position": [0, 0], "velocity": [2, 0], "user": 5}],
                 "walls": [{"points": [[4.5, -1], [4.5, 1]], "velocity": [-2, 0], "user": 6}],
                 "sensors": [{"points": [[1, -1], [1, 1]]}]}
        crossing, hit, back = self.result(scene, "--events", "--until", 2)["report"]["events"]
        self.assertEqual([(event["type"], event["side"]) for event in (crossing, back)],
                         [("sensor", -1), ("sensor", 1)])
        self.assertEqual(hit, {"t": 1, "type": "wall", "a": 0, "b": 0, "segment": 0,
                               "point": [2.5, 0], "impulse": 8, "normal": [1, 0],
                               "velocity_a": [-6, 0], "velocity_b": [-2, 0],
                               "user_a": 5, "user_b": 6})

    def test_people_read_of_numbers_and_places(self):
        pockets = [{"center": [x, y], "radius": 1} for x in (0, 10) for y in (0, 10, 20)]
        scene = {"balls": [{"position": [3, 10], "velocity": [1, 0], "name": "cue"},
                           {"position": [5, 10], "number": 7}], "pockets": pockets}
        self.assertIn("at 1: ball 0 (cue) meets the 7\n"
                      "at 5: the 7 drops into the middle right pocket",
                      self.call("run", "-", "--events", given=scene).stdout)
        pockets.append({"center": [10, 12], "radius": 0.1})
        self.assertIn("the 7 in pocket 4", self.call("run", "-", given=scene).stdout)

    def test_the_pressure_is_that_of_hard_discs(self):
        gas = self.result(self.new("gas", "--balls", 400, "--area-fraction", 0.3), "--until", 20)
        pressure = self.result(gas, "--until", 220, "--pressure")["report"]["pressure"]
        self.assertAlmostEqual(pressure["compressibility"], (1 + 0.3 ** 2 / 8) / 0.7 ** 2,
                               delta=0.03)
        self.assertAlmostEqual(pressure["bulk"] * gas["periodic"][0] * gas["periodic"][1] / 400,
                               pressure["compressibility"])
        # In 27, it hits the sides 9 times with an impulse of 6, and the others 12 times with 8.
        self.assertEqual(self.result(BOX, "--until", 27, "--pressure")["report"]["pressure"],
                         {"walls": (9 * 6 + 12 * 8) / (40 * 27), "duration": 27})
        self.assert_refused("periodic box or walls", "run", "-", "--pressure", given=HEAD_ON)

    def test_a_last_resort_is_told(self):
        wedged = {"balls": [{"position": [0, 0], "velocity": [1, 2]}],
                  "walls": [{"points": [[x, -9], [x, 9]]} for x in (-0.5, 0.5)]}
        report = self.result(wedged, "--until", 1)["report"]
        self.assertEqual((report["last_resorts"], report["energy"]["end"]), (1, 2))
        self.assertIn("last resort 1 time",
                      self.call("run", "-", "--until", 1, given=wedged).stdout)
        self.assertNotIn("last_resorts", self.result(BOX, "--until", 1)["report"])

    def test_potential_energy_is_reported_under_gravity(self):
        scene = {"balls": [{"position": [0, 7], "mass": 2}], "physics": {"gravity": [0, -10]}}
        report = self.result(scene, "--until", 1)["report"]
        self.assertEqual((report["potential"], report["energy"]),
                         ({"start": 140, "end": 40}, {"start": 0, "end": 100}))
        self.assertIn("potential   140 at the start, 40 at the end",
                      self.call("run", "-", "--until", 1, given=scene).stdout)
        self.assertNotIn("potential", self.result(BOX, "--until", 1)["report"])

    def test_a_ball_that_slows_for_ever_outlasts_the_clock(self):
        scene = {**BOX, "physics": {"wall_restitution": 0.5}}
        done = self.call("run", "-", "--json", given=scene)
        result = json.loads(done.stdout)
        self.assertEqual((result["report"]["stopped"], result["time"]), ("limit", 1e100))
        self.assertIn("clock's limit", done.stderr)
        self.assertEqual(self.result(result)["balls"], result["balls"])

    def test_frames_change_no_bit(self):
        for scene, args in [
            (self.new("nine-ball"), []), (self.new("ring"), ["--max-collisions", 3]),
            (self.new("gas", "--balls", 64), ["--until", 7.1]), (self.new("cradle"), []),
            ({**BOX, "time": 1e9}, ["--max-collisions", 50]), (self.new("marble"), []),
        ]:
            whole = self.result(scene, "--events", *args)
            for fps in (0.3, 60, 977.7):
                self.assertEqual(self.result(scene, "--events", "--fps", fps, *args), whole)

    def test_any_frame_rate_will_do(self):
        for fps in (1e-300, 1e300):
            self.assertEqual(self.result(HEAD_ON, "--fps", fps), self.result(HEAD_ON))

    def test_a_result_runs_on(self):
        scene = self.new("three-cushion")
        halfway = self.result(scene, "--until", 1)
        self.assertNotIn("strike", halfway)
        for resumed, whole in zip(self.result(halfway)["balls"], self.result(scene)["balls"]):
            for got, wanted in zip(resumed["position"], whole["position"]):
                self.assertAlmostEqual(got, wanted, 9)

    def test_a_long_event_list_is_whole(self):
        events = self.result(BOX, "--max-collisions", 100000, "--events")["report"]["events"]
        self.assertEqual(len(events), 100000)
        times = [event["t"] for event in events]
        self.assertEqual(times, sorted(times))
        self.assertEqual([event["segment"] for event in events[:2]], [2, 1])

    def test_any_saving_gives_the_same_bytes(self):
        text = example("masse")
        plain = self.call("run", "-", "--json", given=text).stdout
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
            Path("saved.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
            self.assertEqual(self.call("run", "saved.json", "--json").stdout, plain)

    def test_version_1_keeps_its_meaning(self):
        scene = json.loads((ROOT / "tests/fixtures/scene-v1.json").read_text(encoding="utf-8"))
        result = self.result(scene, "--until", 2.5)
        for key in ("$schema", "meta", "time", "periodic", "walls", "pockets", "physics"):
            self.assertEqual(result[key], scene[key])
        self.assertEqual(result["balls"][0], {**scene["defaults"], **scene["balls"][0]})
        self.assertEqual(result["balls"][2]["pocketed"], 0)
        speed = sum(v * v for v in result["balls"][1]["velocity"]) ** 0.5
        self.assertAlmostEqual(speed, 6 / (1 + 3 / 9 + 2.5 / 8) * 0.984807753012208, 12)


class Examples(CommandTest):
    def test_each_shows_what_it_says(self):
        cradle = self.result(example("cradle"))["balls"]
        self.assertEqual([ball["velocity"][0] for ball in cradle], [0, 0, 0, 2, 2])
        self.assertEqual(sum(self.result(example("pi"))["report"]["collisions"].values()), 31415)
        self.assertEqual(self.result(example("maze"))["balls"][0]["pocketed"], 0)
        first = self.result(example("masse"), "--events")["report"]["events"][0]
        self.assertEqual((first["type"], first["a"], first["b"]), ("ball", 0, 2))
        self.assertEqual(self.result(example("break"))["report"]["stopped"], "rest")


class LongRuns(CommandTest):
    def test_a_terminal_shows_progress_and_ctrl_c_prints_the_state(self):
        try:
            screen, terminal = pty.openpty()
        except OSError as error:
            self.skipTest(f"no terminal can be opened here, as in a bare chroot: {error}")
        self.addCleanup(os.close, screen)
        process = self.start("run", self.save(BOX), "--until", 1e15, "--json", stderr=terminal)
        os.close(terminal)
        shown = b""
        while b"collisions" not in shown:
            shown += os.read(screen, 100)
        self.assertIn(b"0%", shown)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.stdout.read())
        self.assertEqual(process.wait(), 1)
        self.assertEqual(result["report"]["stopped"], "interrupted")
        self.assertGreater(result["time"], 0)
        self.result(result, "--max-collisions", 1)

    @unittest.skipIf(SANITIZED, "a sanitizer has memory needs of its own")
    def test_a_million_balls_need_under_500_mb(self):
        with open("gas.json", "w") as file:
            self.call("new", "gas", "--balls", 1000000, stdout=file)
        self.call("run", "gas.json", "--max-collisions", 1000)
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024, 500e6)

        def cramp():
            resource.setrlimit(resource.RLIMIT_DATA, (50 << 20, 50 << 20))
        self.assertIn("out of memory", self.call("run", "gas.json", status=1,
                                                 preexec_fn=cramp).stderr)
