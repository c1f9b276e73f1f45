"""`bidama new walls`, as a user runs it."""
import itertools
import json
import math

from harness import ROOT, CommandTest

SAMPLES = ROOT / "tests/segment_files/samples"
PARK = SAMPLES / "park.geojson"


def distance(point, start, end):
    p, a, b = complex(*point), complex(*start), complex(*end)
    return abs(a + min(max(((p - a) / (b - a)).real, 0), 1) * (b - a) - p)


class NewWalls(CommandTest):
    def test_every_format_gives_the_same_walls(self):
        for suffix in ("geojson", "wkt", "obj", "json"):
            done = self.call("new", "walls", SAMPLES / f"park.{suffix}")
            walls = json.loads(done.stdout)["walls"]
            self.assertEqual([wall for wall in walls if "points" in wall],
                             [{"points": [[0, 0], [4, 0], [4, 4], [0, 4]], "closed": True},
                              {"points": [[-1, 2.5], [2, 2.5], [2, 4]]},
                              {"points": [[1, 0], [3, 0]]}])
            self.assertEqual("left out: 1" in done.stderr, suffix != "json")  # a post stays

    def test_balls_start_clear_and_stay_in_the_box(self):
        scene = self.new("walls", PARK, "--balls", 60, "--radius", 0.125, "--speed", 3, "--box")
        centers = [ball["position"] for ball in scene["balls"]]
        self.assertEqual(len(centers), 60)
        self.assertGreater(min(math.dist(*two) for two in itertools.combinations(centers, 2)), 0.25)
        for wall in scene["walls"]:
            points = wall["points"] + wall["points"][:wall.get("closed", 0)]
            for center, ends in itertools.product(centers, zip(points, points[1:])):
                self.assertGreater(distance(center, *ends), 0.125)
        result = self.result(scene, "--until", 10)
        self.assertAlmostEqual(result["report"]["energy"]["end"], 60 * 4.5)
        low, _, high, _ = scene["walls"][-1]["points"]
        for x, y in (ball["position"] for ball in result["balls"]):
            self.assertTrue(low[0] < x < high[0] and low[1] < y < high[1])

    def test_marbles_roll_through_a_drawing(self):
        scene = self.new("walls", ROOT / "examples/marble-run.svg", "--balls", 6, "--gravity", 500)
        self.assertGreater(min(ball["position"][1] for ball in scene["balls"]), 230)
        for ball in self.result(scene, "--until", 12)["balls"]:
            self.assertTrue(0 < ball["position"][0] < 200 and 0 < ball["position"][1] < 70)

    def test_the_seed_decides(self):
        scenes = [self.new("walls", PARK, "--balls", 3, "--seed", seed) for seed in (1, 1, 2)]
        self.assertEqual(scenes[0], scenes[1])
        self.assertNotEqual(scenes[0], scenes[2])

    def test_the_radius_suits_any_drawing(self):
        maze = "".join(f"0 {i} 200 {i}\n" for i in range(201))
        for rows in ("0 0 1e-6 0\n", "5e5 4e6 500100 4000100\n", maze):
            scene = json.loads(self.call("new", "walls", "-", "--balls", 300, given=rows).stdout)
            self.assertEqual(len(self.result(scene, "--until", 0.1)["balls"]), 300)

    def test_mistakes(self):
        self.assert_refused("found room", "new", "walls", PARK, "--balls", 50, "--radius", 0.9)
        self.assert_refused("--radius", "new", "walls", PARK, "--radius", 0)
        self.assert_refused("no segment", "new", "walls", "-", given="1 1 1 1\n")
        self.assert_refused("line 2", "new", "walls", "-", given="0 0 1 1\n0 0\n")
        self.assert_refused("past the limit", "new", "walls", "-", given="0 0 1e300 1\n")
