"""The game as people run it. Usage: test_window.py BIDAMA [TEST...]"""

import array
import json
import math
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from window import PATIENCE, Screen, Window, environment, wait_until

BIDAMA = str(Path(sys.argv.pop(1)).resolve())
SMALL = ("--size", "720x400")


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def bidama(self, *arguments, text=None, **changes):
        return subprocess.run(
            [BIDAMA, *map(str, arguments)], cwd=self.folder, input=text, text=True,
            env=environment(self.folder, **changes), capture_output=True, timeout=PATIENCE)


class InWindow(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.screen = Screen()
        cls.addClassCleanup(cls.screen.close)

    def play(self, *arguments, **changes):
        window = Window(BIDAMA, self.screen, self.folder, *arguments, **changes)
        self.addCleanup(window.close)
        return window

    def recorded(self):
        return (self.folder / "shots.jsonl").read_text().splitlines()

    def report_of(self, line, *flags):
        return json.loads(self.bidama("run", "-", "--json", *flags, text=line).stdout)["report"]


class Marble(InWindow):
    def test_launch_hit_stop_and_quit(self):
        game = self.play("--seed", 1, "--size", "800x600", "--record", "shots.jsonl")
        state = game.wait(resting=True, mode="marble", ball_count=2)
        red, green, blue = game.pixel(*state["balls"][0][3:])
        self.assertGreater(min(red, blue), green + 30)

        game.press(400, 300)
        game.wait(phase="aim", ball_count=2)
        game.release(600, 300)
        game.wait(shots=1)
        for speed in json.loads(self.recorded()[0])["balls"][0]["velocity"]:
            self.assertAlmostEqual(speed, 10 * math.sqrt(0.5), places=12)

        game.press(400, 300)
        x, y = game.wait(phase="aim")["balls"][1][:2]
        hits = game.state()["hits"]
        game.release(400 + 400 * math.degrees(math.atan2(x, y)) / 90, 300)
        state = game.wait(phase="wait", resting=True, shots=2)
        self.assertEqual(state["hits"], hits + 1)
        self.assertEqual(self.report_of(self.recorded()[1])["collisions"]["ball"], 1)

        def sleeps():
            before = game.wakeups()
            time.sleep(1)
            return game.wakeups() == before
        with self.subTest("at rest"):
            if not game.wakeups():
                self.skipTest("there is no /proc to count the game's wake-ups")
            wait_until(sleeps, lambda: "the game to stop using the CPU")
        self.assertEqual(game.quit("Escape")[0], 0)

    def test_the_window_resizes_and_the_seed_deals_the_same(self):
        for _ in range(2):
            game = self.play("--seed", 9, "--record", "shots.jsonl", *SMALL)
            game.xdotool("windowsize", game.id, 600, 500)
            game.wait(size=[600, 500])
            game.press(300, 300)
            game.release(300, 300)
            game.wait(shots=1)
            self.assertEqual(game.quit()[0], 0)
        first, second = self.recorded()
        self.assertEqual(first, second)
        self.assertEqual(json.loads(first)["balls"][0]["velocity"], [0, 10])


class EveryMode(InWindow):
    def undo_and_replay(self, game, before, foreseen, *flags):
        game.click("undo")
        state = game.wait(shots=0, undo_depth=0)
        self.assertEqual([b[:3] for b in state["balls"]], [b[:3] for b in before["balls"]])
        game.click("replay")
        game.click("scrub", 0.99)
        state = game.wait(lambda s: s["shown_hash"], phase="replay")
        self.assertEqual(state["shown_hash"], foreseen)
        self.assertEqual(self.report_of(self.recorded()[-1], *flags)["hash"], foreseen)
        self.assertEqual(game.quit()[0], 0)

    def test_marble_and_chain(self):
        for mode in "marble", "chain":
            with self.subTest(mode):
                game = self.play(mode, "--seed", 2, "--record", "shots.jsonl", *SMALL)
                if mode == "marble":
                    game.click("paths")
                game.press(380, 250)
                before = game.wait(lambda s: s["preview_hash"], phase="aim", turned=5)
                game.release(380, 250)
                game.key("f")
                state = game.wait(phase="wait", shots=1)
                self.assertEqual(state["hash"], before["preview_hash"])
                self.undo_and_replay(game, before, state["hash"], "--until", state["end"])

    def test_games_with_a_cue(self):
        for mode in "ring", "eight-ball", "nine-ball", "three-cushion", "practice":
            with self.subTest(mode):
                game = self.play(mode, "--seed", 2, "--opponent", "human",
                                 "--record", "shots.jsonl", *SMALL)
                racked = game.state()["side"]
                game.click("spin", 0.35, 0.3)
                before = game.wait(lambda s: s["side"] != racked and s["preview_hash"])
                game.click("shoot")
                game.key("f")
                state = game.wait(lambda s: s["phase"] != "shot", shots=1)
                self.assertEqual(state["hash"], before["preview_hash"])
                self.assertEqual(json.loads(self.recorded()[-1])["strike"]["side"], before["side"])
                self.undo_and_replay(game, before, state["hash"])


class Desktop(InWindow):
    def test_the_keyboard_alone_picks_a_game_and_the_computer_answers(self):
        game = self.play("--seed", 1, "--record", "shots.jsonl", *SMALL)
        game.key("m")
        games = list(game.wait(lambda s: "mode:nine-ball" in s["controls"])["controls"])
        game.key(*["Tab"] * games.index("mode:nine-ball"), "Return")
        game.wait(mode="nine-ball")
        game.key("--delay", 1, *["Down"] * 50, "space")
        game.wait(lambda s: s["shots"] >= 2)
        feeble, answer = [json.loads(line)["strike"] for line in self.recorded()[:2]]
        self.assertGreater(answer["cue_speed"], feeble["cue_speed"])

    def test_a_saved_table_opens_again(self):
        game = self.play("practice", *SMALL)
        game.click("clear")
        game.click("tool:wall")
        x, y = game.wait(tool="wall", resting=True)["balls"][0][3:]
        game.press(x + 80, y - 30)
        game.release(x + 120, y + 30)
        game.click("save")
        game.wait(lambda s: "table-1.json" in s["status"])
        game.key("ctrl+s")
        game.wait(lambda s: "table-2.json" in s["status"])
        game.quit()
        self.assertEqual(self.bidama("run", "table-1.json").returncode, 0)
        game = self.play("table-1.json", *SMALL)
        game.wait(mode="practice", phase="aim", ball_count=1, wall_count=31)

    def test_a_built_board_is_saved_and_played_and_its_shot_replays(self):
        game = self.play("build", *SMALL)
        game.click("ramps")
        game.click("save")
        built = game.wait(lambda s: "table-1.json" in s["status"] and s["preview_hash"])
        game.quit()
        game = self.play("table-1.json", "--record", "shots.jsonl", *SMALL)
        state = game.wait(mode="drop", visit=True, preview_hash=built["preview_hash"])
        self.assertIn("Ramps: 0 of 1", state["status"])
        game.click("shoot")
        state = game.wait(phase="aim", shots=1)
        report = self.report_of(self.recorded()[0], "--until", state["end"])
        self.assertEqual(report["hash"], built["preview_hash"])

    def test_a_link_opens_from_the_clipboard_and_the_command_line(self):
        game = self.play("nine-ball", "--opponent", "human", *SMALL)
        game.key("space")
        ending = game.wait(lambda s: s["hash"])["hash"]
        game.key("l", "n")
        state = game.wait(lambda s: s["preview_hash"], phase="aim", shots=0)
        game.key("ctrl+v")
        game.wait(phase="replay", hash=ending)
        link = game.quit()[1].strip()
        game = self.play("file:///index.html#" + link, *SMALL)
        game.wait(mode="nine-ball", phase="replay", hash=ending)
        game.quit()
        game = self.play("--resume", *SMALL)
        game.wait(mode="nine-ball", preview_hash=state["preview_hash"])

    def test_settings_persist_and_damage_is_reported(self):
        settings = self.folder / "config/bidama/settings"
        game = self.play(*SMALL)
        game.click("menu")
        game.click("settings")
        game.click("set:日本語")
        game.wait(language="ja")
        game.quit()
        settings.write_bytes(settings.read_text().replace("\n", "\r\n").encode("utf-16"))
        game = self.play(*SMALL)
        self.assertEqual(game.state()["language"], "ja")
        self.assertNotIn("settings", game.quit()[2])
        settings.write_bytes(b"sound = off\n\0\xff\n")
        status, _, messages = self.play(*SMALL).quit()
        self.assertEqual(status, 0)
        self.assertIn(f"{settings}: line 2 is damaged", messages)
        self.assertEqual(Path(f"{settings}.damaged").read_bytes(), settings.read_bytes())

    def test_a_break_is_heard_and_a_missing_device_is_no_matter(self):
        samples = self.folder / "sound.raw"
        for driver in "missing", "disk":
            # A store of its own, or the second run would resume the first one's break.
            game = self.play("practice", *SMALL, SDL_AUDIODRIVER=driver,
                             SDL_DISKAUDIOFILE=str(samples),
                             XDG_STATE_HOME=str(self.folder / driver))
            game.key("space")
            game.wait(lambda s: s["clock"] > 1)
            self.assertEqual(game.quit()[0], 0)
        self.assertGreater(max(array.array("f", samples.read_bytes())), 0.05)

    def test_a_heavy_scene_still_answers(self):
        gas = self.bidama("new", "gas", "--balls", 30000, "--area-fraction", 0.8).stdout
        (self.folder / "gas.json").write_text(gas)
        game = self.play("gas.json", *SMALL)
        game.key("Up", "Up", "Up", "Up", "Up", "Up")
        game.wait(speed=64)
        game.click("pause")
        game.wait(paused=True, resting=True)
        self.assertEqual(game.quit()[0], 0)

    def test_a_dense_screen_gets_a_window_of_the_same_size_to_the_eye(self):
        self.screen = Screen("1600x1000", dpi=192)
        self.addCleanup(self.screen.close)
        game = self.play("practice")
        self.assertEqual(game.wait(resting=True)["size"], [1600, 1000])
        game.move(*(2 * points for points in game.spot("help")))
        game.xdotool("click", 1)
        game.wait(panel="help")
        game.quit()
        (self.folder / "resources").write_text("Xft.dpi: 96\n")
        game = self.play(XENVIRONMENT=str(self.folder / "resources"))
        self.assertEqual(game.wait(resting=True)["size"], [1280, 720])

    def test_opengl_es_will_do(self):
        game = self.play(*SMALL, MESA_GL_VERSION_OVERRIDE="2.1")
        red, green, blue = game.pixel(*game.wait(resting=True)["balls"][0][3:])
        self.assertGreater(min(red, blue), green + 30)

    def test_no_opengl_is_explained(self):
        run = self.bidama("play", DISPLAY=self.screen.display, MESA_GL_VERSION_OVERRIDE="2.1",
                          MESA_GLES_VERSION_OVERRIDE="2.0")
        self.assertEqual(run.returncode, 1)
        self.assertIn("needs OpenGL", run.stderr)


class Mistakes(InFolder):
    def test_each_is_named(self):
        (self.folder / "bad.json").write_text('{"balls": [{"positon": [0, 0]}]}')
        for arguments, status, words in [
                (["8ball"], 2, "eight-ball"), (["gone.json"], 2, "gone.json"),
                (["bad.json"], 2, "positon"), (["--size", "12"], 2, "--size"),
                (["--seed", "-1"], 2, "--seed"), (["chain", "--targets", "0"], 2, "--targets"),
                (["--lang", "fr"], 2, "en or ja"), (["--opponent", "x"], 2, "easy"),
                (["--seed"], 2, "needs a value"), (["--sped"], 2, "--sped"),
                (["ring", "chain"], 2, "chain"), (["--record", "no/such"], 1, "no/such"),
                ([], 1, "no display")]:
            with self.subTest(arguments):
                run = self.bidama("play", *arguments)
                self.assertEqual(run.returncode, status)
                self.assertIn(words, run.stderr)

    def test_help_needs_no_display(self):
        self.assertIn("--record FILE", self.bidama("play", "--help").stdout)


if __name__ == "__main__":
    unittest.main()
