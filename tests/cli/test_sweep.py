"""`bidama sweep`."""
import itertools
import signal
from pathlib import Path

from harness import HEAD_ON, CommandTest, rows_of

AXES = ("direction", "cue_speed", "side", "top")


class Sweep(CommandTest):
    def setUp(self):
        super().setUp()
        self.scene = self.new("nine-ball")
        self.save(self.scene)

    def sweep(self, *args):
        return self.call("sweep", "scene.json", *args).stdout

    def test_rows_come_in_order_with_both_ends(self):
        text = self.sweep("--direction", "101:99:3", "--top", "-0.5:0.5:11", "--side", 0.1)
        self.assertEqual(text.splitlines()[0],
                         "direction,cue_speed,side,top,collisions,first_hit,pocketed,time")
        tops = [i / 10 for i in range(-5, 6)]
        self.assertEqual([tuple(float(row[axis]) for axis in AXES) for row in rows_of(text)],
                         list(itertools.product([101, 100, 99], [5.2], [0.1], tops)))

    def test_a_row_is_what_run_gives(self):
        rows = rows_of(self.sweep("--direction", "96:104:17", "--cue-speed", "0.1:8:3",
                                  "--positions"))
        for row in rows:
            strike = {axis: float(row[axis]) for axis in AXES}
            result = self.result({**self.scene, "strike": strike}, "--events")
            events = result["report"]["events"]
            hits = [str(e["b"]) for e in events if e["type"] == "ball" and e["a"] == 0]
            self.assertEqual(row["first_hit"], hits[0] if hits else "")
            self.assertEqual(row["pocketed"].split(),
                             [str(e["a"]) for e in events if e["type"] == "pocket"])
            self.assertEqual(int(row["collisions"]), sum(result["report"]["collisions"].values()))
            self.assertEqual(float(row["time"]), result["time"])
            self.assertEqual([[float(row[f"x{i}"]), float(row[f"y{i}"])] for i in range(10)],
                             [ball["position"] for ball in result["balls"]])
        self.assertTrue(any(row["pocketed"] for row in rows))

    def test_threads_and_shards_change_no_byte(self):
        args = ["--direction", "0:360:1001", "--positions"]
        whole = self.sweep(*args, "--threads", 1)
        for threads in (2, 5):
            self.assertEqual(self.sweep(*args, "--threads", threads), whole)
        self.assertEqual("".join(self.sweep(*args, "--shard", f"{i}/3") for i in range(3)), whole)
        self.assertEqual("".join(self.sweep("--shard", f"{i}/3") for i in range(3)), self.sweep())

    def test_mistakes_are_refused_before_any_row(self):
        for words, args in [("FROM:TO:COUNT", ["--side", "0:1"]), ("COUNT", ["--top", "0:1:0"]),
                            ("side", ["--side", "0.8:0.9:9", "--top", "-0.8"]),
                            ("elevation", ["--elevation", "0:90:3"]),
                            ("nine-ball", ["--rules", "golf"]),
                            ("whole shots", ["--rules", "nine-ball", "--until", 1]),
                            ("3 balls", ["--rules", "three-cushion"]),
                            ("speed", ["--cue-speed", "1:-1:3"]),
                            ("1e15", ["--direction", "0:1:1e10", "--top", "0:0:1e10"])]:
            self.assert_refused(words, "sweep", "scene.json", *args)
        self.assert_refused("--cue-speed is needed", "sweep", "-", "--direction", 9, given=HEAD_ON)

    def test_a_stroke_off_the_ball_spoils_only_its_row(self):
        for more in [[], ["--rules", "nine-ball", "--positions"]]:
            done = self.call("sweep", "scene.json", "--side", "-1:1:5", *more, status=2)
            self.assertIn("2 of 5 shots refused; the first: row 1", done.stderr)
            rows = rows_of(done.stdout)
            self.assertEqual(rows[1:4], rows_of(self.sweep("--side", "-0.5:0.5:3", *more)))
            self.assertEqual(set(list(rows[4].values())[4:]), {""})

    def test_elevation_is_an_axis_and_a_column(self):
        rows = rows_of(self.sweep("--elevation", "0:40:3", "--side", 0.3, "--positions"))
        self.assertEqual([row["elevation"] for row in rows], ["0", "20", "40"])
        strike = {**self.scene["strike"], "side": 0.3, "elevation": 40}
        self.assertEqual(float(rows[2]["x0"]),
                         self.result({**self.scene, "strike": strike})["balls"][0]["position"][0])

    def test_shots_come_from_a_file_however_it_was_saved(self):
        whole = self.sweep("--direction", "99.5:100.5:2", "--elevation", "0:5:2")
        again = self.call("sweep", "scene.json", "--shots", "-", given=whole)
        self.assertEqual(again.stdout, whole)
        Path("shots.csv").write_text(
            "Top shots\r\n\r\nid;Elevation (deg);Direction\r\na;0;99,5\r\nb;5;99,5\r\n;;\r\n"
            "c;0;100,5\r\nd;5;100,5\r\n", encoding="utf-16")
        done = self.call("sweep", "scene.json", "--shots", "shots.csv")
        self.assertEqual(done.stdout, whole)
        self.assertIn("no column cue_speed", done.stderr)
        for words, text in [("line 3: top must", "side,top\n0,0\n0,high\n"),
                            ("needs a header", "90,2\n"), ("side twice", "side,side\n0,0\n"),
                            ("more cells", "side,top\n0,1,0,2\n")]:
            self.assert_refused(words, "sweep", "scene.json", "--shots", "-", given=text)

    def test_rules_judge_what_a_plain_sweep_plays(self):
        self.save(self.new("nine-ball", "--scatter", "--seed", 3))
        args = ["--direction", "0:360:721", "--cue-speed", 3, "--positions"]
        rows = rows_of(self.sweep(*args, "--rules", "nine-ball"))
        for row, plain in zip(rows, rows_of(self.sweep(*args)), strict=True):
            self.assertLessEqual(plain.items(), row.items())
            down = row["pocketed"].split()
            self.assertEqual(len(row["pockets"].split()), len(down))
            foul = ("scratch" if "0" in down else "no-hit" if not row["first_hit"] else
                    "wrong-ball" if row["first_hit"] != "1" else None)
            self.assertIn(row["foul"], [foul] if foul else ["", "no-rail", "off-table"])
            self.assertEqual(int(row["points"]), 0 if row["foul"] else len(down))
            goes_on = row["points"] != "0" and "9" not in down
            self.assertEqual(row["shoots_again"], str(int(goes_on)))
        self.assertLessEqual({"", "scratch", "wrong-ball"}, {row["foul"] for row in rows})

    def test_rules_know_balls_by_number_and_read_the_saved_match(self):
        balls = self.scene["balls"]
        self.scene["balls"] = [{**balls[0], "position": [0.4, 0.4]},
                               {**balls[9], "position": [0.9, 0.4]},
                               {**balls[7], "position": [0.2, 0.2]}]
        self.save(self.scene)
        args = ["--rules", "nine-ball", "--direction", "0:225:2", "--cue-speed", 1.5, "--top", -0.2]
        verdicts = [(row["foul"], row["pocketed"], row["pockets"], row["shoots_again"])
                    for row in rows_of(self.sweep(*args))]
        self.assertEqual(verdicts, [("wrong-ball", "", "", "0"), ("", "2", "0", "1")])
        self.scene["meta"]["match"] = "shots=1 may_push_out=yes push_out=yes"
        self.save(self.scene)
        self.assertEqual(rows_of(self.sweep(*args))[0]["foul"], "")
        self.scene["meta"]["match"] = "hand=foot"
        self.assert_refused('hand cannot be "foot"', "sweep", self.save(self.scene), *args)

    def test_ctrl_c_leaves_whole_rows_with_no_gap(self):
        process = self.start("sweep", "scene.json", "--direction", f"0:{2 ** 20}:{2 ** 30 + 1}")
        text = "".join(process.stdout.readline() for _ in range(50))
        process.send_signal(signal.SIGINT)
        rows = rows_of(text + process.stdout.read())
        self.assertEqual(process.wait(), 1)
        self.assertIn(f"interrupted after {len(rows)} shots", process.stderr.read())
        self.assertEqual([float(row["direction"]) * 1024 for row in rows], list(range(len(rows))))
        self.assertTrue(rows[-1]["time"])
