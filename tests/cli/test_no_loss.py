"""No command destroys a file, leaves litter, or prints what cannot be read back."""
import json
import os
import signal
import subprocess
import time
from pathlib import Path

from harness import BIDAMA, BOX, HEAD_ON, PATIENCE, CommandTest, rows_of


class NoLoss(CommandTest):
    def wait_for(self, process, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertTrue(process.poll() is None and time.monotonic() < deadline)
            time.sleep(0.002)

    def drafts(self):
        return list(Path().glob(".bidama-*"))

    def test_standard_input_is_not_overwritten(self):
        for command, option in [("run", "--svg"), ("run", "--frames"), ("cross", "--svg")]:
            with open(self.save(BOX)) as scene:
                done = subprocess.run([BIDAMA, command, "-", option, "scene.json"], stdin=scene,
                                      capture_output=True, timeout=PATIENCE)
            kept = json.loads(Path("scene.json").read_text())
            self.assertEqual((done.returncode, kept), (2, BOX))

    def test_two_outputs_need_two_files(self):
        os.mkdir("folder")
        os.symlink("a", "link")
        os.symlink(".", "here")
        for other in ("./a", "folder/../a", "link", "here/a", os.path.abspath("a")):
            self.assert_refused("different files", "run", "-", "--svg", "a", "--frames", other,
                                given=HEAD_ON)
        self.call("run", "-", "--svg", "a", "--frames", "folder/a", given=HEAD_ON)

    def test_ctrl_c_keeps_the_frames_up_to_the_time_reached(self):
        process = self.start("run", self.save(BOX), "--frames", "frames.csv", "--json",
                             "--max-collisions", 1e9, "--fps", 1)
        self.wait_for(process, lambda: any(path.stat().st_size for path in self.drafts()))
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate(timeout=PATIENCE)[0])
        rows = rows_of(Path("frames.csv").read_text())
        self.assertEqual((process.returncode, result["report"]["stopped"]), (1, "interrupted"))
        self.assertEqual([float(row["time"]) for row in rows],
                         [*range(len(rows) - 1), result["time"]])
        self.assertGreater(result["time"], 100)

    def test_ctrl_c_before_the_first_frame_leaves_the_old_file(self):
        Path("old").write_text("precious")
        process = self.start("run", self.save(self.new("gas")), "--frames", "old")
        self.wait_for(process, self.drafts)
        process.send_signal(signal.SIGINT)
        self.assertIn("without frames", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual((Path("old").read_text(), self.drafts()), ("precious", []))

    def test_a_signal_leaves_no_temporary_file(self):
        Path("lines").write_text("".join(f"0 {i} 1000 {i + 1}\n{i} 0 {i + 1} 1000\n"
                                         for i in range(1000)))
        run = ["run", self.save(BOX), "--until", 1e15]
        for args, number in [(run, signal.SIGHUP), (run, signal.SIGUSR1),
                             (["cross", "lines"], signal.SIGTERM)]:
            Path("old").write_text("precious")
            process = self.start(*args, "--svg", "old",
                                 preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
            # The hits are never read, so `cross` cannot end even if it has finished its figure.
            self.wait_for(process, lambda: self.drafts() or os.path.getsize("old") > 8)
            process.send_signal(number)
            self.assertEqual((process.wait(PATIENCE), self.drafts()), (-number, []))
            self.assertRegex(Path("old").read_text()[-8:], "precious|</svg>")

    def test_a_long_list_of_events_waits_under_tmpdir(self):
        os.mkdir("spare")
        os.utime("spare", (0, 0))
        done = self.call("run", "-", "--events", "--json", "--max-collisions", 1e5, given=BOX,
                         env={**os.environ, "TMPDIR": "spare"})
        self.assertGreaterEqual(len(json.loads(done.stdout)["report"]["events"]), 1e5)
        self.assertEqual((os.path.getmtime("spare") > 0, os.listdir("spare")), (True, []))

    def test_many_overlaps_make_a_small_figure(self):
        for step in (0, 0.1):
            text = "".join(f"{i * step} 0 {1000 + i * step} 0\n" for i in range(950))
            figure = self.call("cross", "-", "--svg", "-", given=text).stdout
            self.assertIn("0 and 1 overlap", figure)
            self.assertLess(len(figure), 1e5)

    def test_a_printed_scene_can_be_run_again(self):
        far = {"balls": [{"position": [0, 0], "velocity": [1, 0]},
                         {"position": [1, 0], "velocity": [1, 0]}]}
        self.assert_refused("--summary", "run", "-", "--json", "--until", 1e30, given=far)
        self.assertEqual(self.result(far, "--until", 1e30, "--summary")["time"], 1e30)
        self.assertEqual(self.result(self.result(far, "--until", 4e11))["time"], 4e11)

    def test_a_report_names_the_version(self):
        self.assertEqual("bidama " + self.result(HEAD_ON)["report"]["version"] + "\n",
                         self.call("--version").stdout)
