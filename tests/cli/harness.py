"""Runs the command as a user does, in a scratch folder."""
import csv
import io
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BIDAMA = os.environ["BIDAMA"]
SANITIZED = bool(os.environ.get("BIDAMA_SANITIZE"))
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 600

HEAD_ON = {"balls": [{"position": [0, 0], "velocity": [0, 10]}, {"position": [0, 10]}]}
BOX = {"balls": [{"position": [5, 5], "velocity": [3, 4]}],
       "walls": [{"points": [[0, 0], [10, 0], [10, 10], [0, 10]], "closed": True}]}


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


class CommandTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(scratch.name)

    def call(self, *args, status=0, given=None, **more):
        """`given` is standard input: text, or a scene."""
        text = json.dumps(given) if isinstance(given, dict) else given or ""
        more.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([BIDAMA, *map(str, args)], input=text, encoding="utf-8",
                              stderr=subprocess.PIPE, timeout=PATIENCE, **more)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def start(self, *args, **more):
        more.setdefault("stderr", subprocess.PIPE)
        process = subprocess.Popen([BIDAMA, *map(str, args)], stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE, encoding="utf-8", **more)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def new(self, *args):
        return json.loads(self.call("new", *args).stdout)

    def result(self, scene, *args):
        return json.loads(self.call("run", "-", "--json", *args, given=scene).stdout)

    def save(self, scene, name="scene.json"):
        Path(name).write_text(json.dumps(scene), encoding="utf-8")
        return name

    def assert_refused(self, words, *args, given=None):
        done = self.call(*args, status=2, given=given)
        self.assertIn(words, done.stderr)
        self.assertEqual(done.stdout, "")
