"""`bidama cross`, as a user runs it."""
import json
import random
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

from harness import ROOT, CommandTest, rows_of

SAMPLES = ROOT / "tests/segment_files/samples"
PARK = SAMPLES / "park.geojson"
SVG = "{http://www.w3.org/2000/svg}"


def crossing(a, b):
    """The rounded x, y, ta and tb of two segments in general position, or None."""
    ax, ay, bx, by, cx, cy, dx, dy = map(Fraction, a + b)
    divisor = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    ta = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / divisor
    tb = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / divisor
    if 0 < ta < 1 and 0 < tb < 1:
        return [float(v) for v in (ax + ta * (bx - ax), ay + ta * (by - ay), ta, tb)]
    return None


class Pairs(CommandTest):
    ANSWERS = {"0 0 2 2 0 2 2 0": "cross 1 1", "2 0 0 0 3 0 1 0": "overlap 1 0 2 0",
               "-1 -1 0 0 -0 -0 1 -5": "touch 0 0", "0 0 1 0 0 1 1 1": "none"}

    def test_eight_numbers(self):
        for numbers, answer in self.ANSWERS.items():
            self.assertEqual(self.call("cross", *numbers.split()).stdout, answer + "\n")

    def test_rows_of_pairs(self):
        rows = "x0 y0 x1 y1 x2 y2 x3 y3\n" + "\n".join(self.ANSWERS)
        lines = self.call("cross", "--pairs", "-", given=rows).stdout.splitlines()
        self.assertEqual(lines, list(self.ANSWERS.values()))
        lines = self.call("cross", "--pairs", "-", "--strict", given=rows).stdout.splitlines()
        self.assertEqual(lines, ["cross 1 1", "none", "none", "none"])

    def test_lines(self):
        rows = "0 0 1 1 5 0 5 1\n0 0 1 1 0 1 1 2\n0 0 1 1 7 7 9 9\n"
        self.assertEqual(self.call("cross", "--lines", "--pairs", "-", given=rows).stdout,
                         "cross 5 5\nparallel\nsame\n")
        self.assert_refused("line 4: the second line needs two", "cross", "--lines", "--pairs", "-",
                            given=rows + "0 0 1 1 2 2 2 2\n")
        self.assert_refused("beyond", "cross", "--lines", 0, 0, 1, 0, 0, 1, 1e308, 0.9)

    def test_mistakes(self):
        self.assert_refused("Y1", "cross", 0, 0, 1, "nan", 0, 1, 1, 0)
        self.assert_refused("got 7", "cross", 0, 0, 1, 1, 0, 1, 1)
        self.assert_refused("line 1: expected 8", "cross", "--pairs", "-", given="0 0 1 1\n")
        self.assert_refused("--lines", "cross", PARK, "--lines")
        self.assert_refused("--plane takes", "cross", PARK, "--plane", "zz")
        self.assert_refused("missing.csv", "cross", "missing.csv")


class AllPairs(CommandTest):
    def count(self, *args):
        return json.loads(self.call("cross", "--count", *args).stdout)

    def test_the_list_is_sorted_and_correctly_rounded(self):
        draw = random.Random(1)
        segments = [[draw.uniform(-9, 9) for _ in range(4)] for _ in range(70)]
        text = "".join(",".join(map(repr, row)) + "\n" for row in segments)
        got = [[int(row["a"]), int(row["b"]), [float(row[k]) for k in ("x", "y", "ta", "tb")]]
               for row in rows_of(self.call("cross", "-", given=text).stdout)]
        want = [[i, j, crossing(a, b)] for i, a in enumerate(segments)
                for j, b in enumerate(segments) if i < j]
        self.assertEqual(got, [row for row in want if row[2]])

    def test_large_indices_are_sorted(self):
        rungs = [f"0 {i} 9 {i}\n" for i in range(5000)]
        random.Random(1).shuffle(rungs)
        text = "1 -1 1 1e4\n" + "".join(rungs) + "2 -1 2 1e4\n"
        rows = rows_of(self.call("cross", "-", given=text).stdout)
        self.assertEqual([(int(row["a"]), int(row["b"])) for row in rows],
                         [(0, i) for i in range(1, 5001)] + [(i, 5001) for i in range(1, 5001)])

    def test_every_column(self):
        self.assertEqual(self.call("cross", PARK).stdout,
                         "a,b,kind,x,y,x2,y2,ta,tb,feature_a,feature_b\n"
                         "0,6,overlap,1,0,3,0,0.25,0,0,2\n"
                         "2,5,touch,2,4,,,0.5,1,0,2\n"
                         "3,4,cross,0,2.5,,,0.375,0.3333333333333333,0,2\n")

    def test_counts(self):
        self.assertEqual(self.count(PARK), {"segments": 7, "cross": 1, "touch": 1, "overlap": 1})
        self.assertEqual(self.count(PARK, "--neighbors")["touch"], 6)
        self.assertEqual(self.count(PARK, "--strict"),
                         {"segments": 7, "cross": 1, "touch": 0, "overlap": 0})

    def test_two_files(self):
        rows = rows_of(self.call("cross", "-", PARK, given="9 9 8 8\n3 2 5 2\n").stdout)
        self.assertEqual([(r["a"], r["b"], r["x"], r["feature_a"], r["feature_b"]) for r in rows],
                         [("1", "1", "4", "1", "0")])
        self.assertEqual(self.count(PARK, SAMPLES / "park.obj"),
                         {"segments": 14, "cross": 2, "touch": 12, "overlap": 9})

    def test_geojson(self):
        features = json.loads(self.call("cross", PARK, "--geojson").stdout)["features"]
        self.assertEqual([f["geometry"]["coordinates"] for f in features],
                         [[[1, 0], [3, 0]], [2, 4], [0, 2.5]])
        self.assertEqual(features[1]["properties"], {"a": 2, "b": 5, "kind": "touch", "ta": 0.5,
                                                     "tb": 1, "feature_a": 0, "feature_b": 2})
        empty = self.call("cross", "-", "--geojson")
        self.assertEqual(json.loads(empty.stdout)["features"], [])
        self.assertIn("no segments", empty.stderr)

    def test_the_picture_marks_each_hit_and_keeps_names_as_text(self):
        name = "<b>&.wkt"
        Path(name).write_text((SAMPLES / "park.wkt").read_text())
        self.assertEqual(self.count(name, "--svg", "park.svg"), self.count(name))
        titles = [title.text for title in ElementTree.parse("park.svg").iter(SVG + "title")]
        self.assertEqual(titles, [name, "0 and 6 overlap at 1, 0", "2 and 5 touch at 2, 4",
                                  "3 and 4 cross at 0, 2.5"])

    def test_a_failure_loses_nothing(self):
        Path("rows.csv").write_text("0,0,1,1\n")
        self.assert_refused("overwrite", "cross", "rows.csv", "--svg", "rows.csv")
        self.assert_refused("line 2", "cross", "-", "--svg", "rows.csv", given="0,0,1,1\n1,2\n")
        self.assertEqual(Path("rows.csv").read_text(), "0,0,1,1\n")
        with open("/dev/full", "w") as full:
            self.call("cross", PARK, status=1, stdout=full)
