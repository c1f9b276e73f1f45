"""Plays the SDL2 examples by script, and in a real window.  usage: arcade.py BREAKOUT AIR_HOCKEY"""
import os
import re
import subprocess
import sys
import time
import unittest
from pathlib import Path

BREAKOUT, AIR_HOCKEY = sys.argv.pop(1), sys.argv.pop(1)
SOURCES = Path(__file__).resolve().parents[2] / "examples/arcade"


class Scripted(unittest.TestCase):
    def ending(self, program):
        endings = {subprocess.check_output([program, rate], text=True)
                   for rate in ("30", "60", "240", "7")}
        self.assertEqual(len(endings), 1, endings)
        return endings.pop()

    def test_breakout_has_one_hash_at_any_frame_rate(self):
        score, = re.fullmatch(r"breakout: score (\d+), lives \d, hash \w{16}\n",
                              self.ending(BREAKOUT)).groups()
        self.assertGreater(int(score), 10)

    def test_air_hockey_has_one_hash_at_any_frame_rate(self):
        goals = re.fullmatch(r"air hockey: you (\d+), computer (\d+), hash \w{16}\n",
                             self.ending(AIR_HOCKEY)).groups()
        self.assertGreater(sum(map(int, goals)), 0)

    def test_each_is_under_200_lines_with_what_they_share(self):
        for game in SOURCES.glob("*.c"):
            text = game.read_text() + (SOURCES / "cabinet.h").read_text()
            self.assertLess(text.count("\n"), 200, game)


class InAWindow(unittest.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, text=True, env=self.environment, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.environment,
                                       text=True, timeout=60).strip()

    def test_a_paddle_that_the_mouse_takes_away_loses_the_ball(self):
        self.environment = dict(os.environ, SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software")
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "800x800x24",
                            stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        game = self.start(BREAKOUT)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^breakout")
        self.xdotool("mousemove", "--window", window, 570, 600)
        while "lives 3" in self.xdotool("getwindowname", window):
            time.sleep(0.1)
        self.xdotool("key", "Escape")
        self.assertEqual(game.wait(60), 0)


unittest.main()
