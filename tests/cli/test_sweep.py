"""`bidama sweep`."""
import itertools
import signal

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
                            ("side", ["--side", "0:0.8:9", "--top", "-0.8:0:9"]),
                            ("speed", ["--cue-speed", "1:-1:3"]),
                            ("1e15", ["--direction", "0:1:1e10", "--top", "0:0:1e10"])]:
            self.assert_refused(words, "sweep", "scene.json", *args)
        self.assert_refused("--cue-speed is needed", "sweep", "-", "--direction", 9, given=HEAD_ON)

    def test_ctrl_c_leaves_whole_rows_with_no_gap(self):
        process = self.start("sweep", "scene.json", "--direction", f"0:{2 ** 20}:{2 ** 30 + 1}")
        text = "".join(process.stdout.readline() for _ in range(50))
        process.send_signal(signal.SIGINT)
        rows = rows_of(text + process.stdout.read())
        self.assertEqual(process.wait(), 1)
        self.assertIn(f"interrupted after {len(rows)} shots", process.stderr.read())
        self.assertEqual([float(row["direction"]) * 1024 for row in rows], list(range(len(rows))))
        self.assertTrue(rows[-1]["time"])
