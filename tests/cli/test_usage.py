"""Help, mistakes on the command line, `new`, and the hand-over to the game."""
import math
import shutil
import subprocess
from pathlib import Path

from harness import BIDAMA, HEAD_ON, CommandTest

KINDS = ["marble", "cradle", "gas", "eight-ball", "nine-ball", "three-cushion", "ring"]


class Usage(CommandTest):
    def test_help_has_examples_and_fits_a_terminal(self):
        for args in (["--help"], ["run", "-h"], ["help", "new"], ["sweep", "--help"]):
            text = self.call(*args).stdout
            self.assertIn("Examples:\n  bidama", text)
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertRegex(self.call("--version").stdout, r"^bidama \d+\.\d+\.\d+\n$")

    def test_mistakes_are_named(self):
        self.save(HEAD_ON, "s.json")
        for words, line in [
            ("Usage", ""), ("bidama sweep", "swep"), ("needs a scene", "run"),
            ("none.json: cannot open", "run none.json"), ("folder", "run ."),
            ("too many", "run s.json s.json"), ("mean --until", "run s.json --untill 2"),
            ("--until needs a value", "run s.json --until --json"),
            ("--until takes", "run s.json --until nan"), ("reads 0", "run s.json --until -1"),
            ("takes no value", "run s.json --json=1"), ("--fps", "run s.json --fps 0"),
            ("whole number", "run s.json --max-collisions 1.5"),
            ("1e10 frames", "run s.json --fps 1e300 --frames -"),
            ("--threads", "run s.json --threads 0"),
            ("scene itself", "run s.json --svg ./s.json"),
            ("different files", "run s.json --svg a --frames a"),
            ("gas, eight-ball", "new 8-ball"), ("for gas", "new ring --balls 3"),
            ("9ft, 7ft or 8ft", "new nine-ball --table 6ft"),
            ("0.85", "new gas --area-fraction 0.9"),
            ("limit", "new gas --balls 1e12"), ("--seed", "new gas --seed 18446744073709551616"),
        ]:
            with self.subTest(line):
                self.assert_refused(words, *line.split())

    def test_a_seed_gives_the_same_bytes(self):
        for kind in KINDS:
            first, second, other = (self.call("new", kind, "--seed", n).stdout for n in (7, 7, 8))
            self.assertEqual(first, second)
            self.assertEqual(first == other, kind in ("cradle", "three-cushion"))

    def test_options_reach_the_preset(self):
        gas = self.new("--balls=1e2", "gas", "--area-fraction", 0.85)
        self.assertEqual(len(gas["balls"]), 100)
        self.assertAlmostEqual(25 * math.pi / math.prod(gas["periodic"]), 0.85, 14)
        pool = self.new("eight-ball", "--table", "7ft")
        self.assertEqual(pool["walls"][3]["points"][0][1], 1.9812)
        self.assertEqual([ball.get("number") for ball in pool["balls"]], [None, *range(1, 16)])
        self.assertNotEqual(self.new("eight-ball", "--table", "7ft", "--scatter"), pool)
        frozen = self.new("nine-ball", "--frozen")["balls"]
        self.assertAlmostEqual(math.dist(frozen[1]["position"], frozen[9]["position"]),
                               math.sqrt(3) * 0.05715, 10)
        self.assertIn("not for ring", self.call("new", "ring", "--frozen", status=2).stderr)

    def test_the_game_is_found_beside_the_program(self):
        Path("moved").mkdir()
        Path("link").symlink_to(shutil.copy(BIDAMA, "moved/bidama"))
        alone = subprocess.run(["./link", "play"], capture_output=True, text=True)
        self.assertEqual(alone.returncode, 1)
        self.assertIn("moved/bidama-game is missing", alone.stderr)
        game = Path("moved/bidama-game")
        game.write_text('#!/bin/sh\nprintf "<%s>" "$@"\n')
        game.chmod(0o755)
        self.assertEqual(subprocess.check_output(["./link", "play", "a b", "-h"]), b"<a b><-h>")
        self.assertEqual(subprocess.check_output(["./link", "render", "x"]), b"<--render><x>")
