"""Plays the GLUT example in a real window.  usage: prog10.py PROGRAM"""
import math
import os
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)
MIDDLE = 400


class Prog10(unittest.TestCase):
    def start(self, *command):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.environment)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.environment,
                                       text=True, timeout=60)

    def open_game(self, targets):
        self.environment = dict(os.environ)
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x768x24")
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.game = self.start(PROGRAM, str(targets), "7")
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^prog10").strip()

    def read_numbers(self, start):
        line = self.game.stdout.readline()
        self.assertTrue(line.startswith(start), f"{line!r} does not start with {start!r}")
        return [float(word) for word in line.split() if word[-1].isdigit()]

    def shoot_at_nearest(self, targets):
        """Checks the launch, and the first hit against the closed form."""
        self.xdotool("mousemove", "--window", self.window, MIDDLE, 300, "mousedown", 1)
        dealt = [self.read_numbers("target") for _ in range(targets)]
        number, x, y = min(dealt, key=lambda target: math.hypot(*target[1:]))
        pixel = round(MIDDLE + MIDDLE * math.degrees(math.atan2(x, y)) / 90)
        self.xdotool("mousemove", "--window", self.window, pixel, 300, "mouseup", 1)

        aim = math.radians(90 * (pixel - MIDDLE) / MIDDLE)
        vx, vy = self.read_numbers("launched")
        self.assertAlmostEqual(vx, 10 * math.sin(aim), delta=1e-3)
        self.assertAlmostEqual(vy, 10 * math.cos(aim), delta=1e-3)

        along = x * math.sin(aim) + y * math.cos(aim)
        across = x * math.cos(aim) - y * math.sin(aim)
        a, b, time = self.read_numbers("ball")
        self.assertEqual((a, b), (0, number))
        self.assertAlmostEqual(time, (along - math.sqrt(1 - across ** 2)) / 10, delta=1e-3)

    def quit_with(self, key):
        self.xdotool("key", key)
        self.assertEqual(self.game.wait(60), 0)

    def test_one_target_is_hit_and_the_shot_stops(self):
        self.open_game(1)
        self.shoot_at_nearest(1)
        self.read_numbers("stopped")
        self.quit_with("q")

    def test_several_targets(self):
        self.open_game(12)
        self.shoot_at_nearest(12)
        self.quit_with("Escape")


unittest.main()
