"""`bidama run` on a scene to a line."""
import json
import signal
from pathlib import Path

from harness import BOX, HEAD_ON, PATIENCE, CommandTest


class Batches(CommandTest):
    def setUp(self):
        super().setUp()
        self.lines = [self.call("new", kind, "--seed", seed, "--jsonl").stdout
                      for seed in range(5) for kind in ("eight-ball", "marble", "ring")]
        self.text = "".join(self.lines * 8)
        Path("batch.jsonl").write_text(self.text)

    def test_results_are_those_of_single_runs_on_any_threads(self):
        whole = self.call("run", "batch.jsonl", "--events", "--threads", 1).stdout
        singles = [self.result(line, "--events") for line in self.lines]
        self.assertEqual([json.loads(line) for line in whole.splitlines()], singles * 8)
        for threads in (2, 7):
            self.assertEqual(self.call("run", "batch.jsonl", "--events", "--threads",
                                       threads).stdout, whole)
        self.assertEqual(self.call("run", "-", "--events", given=self.text).stdout, whole)

    def test_shards_make_up_the_whole(self):
        whole = self.call("run", "batch.jsonl", "--summary").stdout
        parts = [self.call("run", "batch.jsonl", "--summary", "--shard", f"{i}/7").stdout
                 for i in range(7)]
        self.assertEqual("".join(parts), whole)
        self.assertEqual({part.count("\n") for part in parts}, {17, 18})
        streamed = self.call("run", "-", "--summary", "--shard", "2/7", given=self.text).stdout
        self.assertEqual(streamed.splitlines(), whole.splitlines()[2::7])
        self.assert_refused("0/3, 1/3 and 2/3", "run", "batch.jsonl", "--shard", "3/3")

    def test_a_bad_line_gives_an_error_in_its_place(self):
        lines = [json.dumps(HEAD_ON), "", '{"balls": [', json.dumps({**BOX, "time": 9}),
                 json.dumps(BOX)]
        Path("batch.jsonl").write_bytes("\r\n".join(lines).encode("utf-16"))
        done = self.call("run", "batch.jsonl", "--until", 2, status=2)
        results = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([result.get("time") for result in results], [2, None, None, 2])
        self.assertRegex(results[1]["error"], "^line 3, column 12: ")
        self.assertRegex(results[2]["error"], "^line 4: --until")
        self.assertIn("2 of 4 scenes refused", done.stderr)

    def test_an_empty_batch_is_refused_but_not_an_empty_shard(self):
        self.assertEqual(self.call("run", "batch.jsonl", "--shard", "0/1000").stdout, "")
        Path("batch.jsonl").write_text("\n")
        self.assert_refused("empty", "run", "batch.jsonl")
        self.assert_refused("empty", "run", "batch.jsonl", "--shard", "0/2")

    def test_each_result_comes_before_the_next_scene_is_needed(self):
        process = self.start("run", "-", "--jsonl", "--summary", "--threads", 2)
        for time in range(3):
            print(json.dumps({"balls": [], "time": time}), file=process.stdin, flush=True)
            self.assertEqual(json.loads(process.stdout.readline())["time"], time)
        process.terminate()
        self.assertEqual(process.wait(PATIENCE), -signal.SIGTERM)
