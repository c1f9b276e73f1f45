"""The JSON Schema and the reader take the same files."""
import copy
import json
import re

import jsonschema

from harness import ROOT, CommandTest

SCHEMA = json.loads((ROOT / "schema/scene.schema.json").read_text(encoding="utf-8"))
FULL = json.loads((ROOT / "tests/fixtures/scene-v1.json").read_text(encoding="utf-8"))
# What has come since release 1, which wrote that file.
FULL["physics"]["cushion"] = {"half_speed": 8, "sideways_restitution": 0.2}
BOARD = {"meta": {"look": "board"}, "balls": [{"position": [0, 0]}],
         "walls": [{"center": [0, 0], "radius": 5, "arc": [180, 360]}],
         "physics": {"gravity": [0, -9.81]}}
TAGS = {"layer": 3, "ignores": [0, 31], "user": 2 ** 64 - 1}
EXTRAS = {"velocity": [1, 0], "duration": 2, "kick": 1, "height": 1, **TAGS}
ARCADE = {"balls": [{"position": [0, 0], "velocity": [0, 0], "height": 1, "climb": -1, **TAGS}],
          "walls": [{"center": [9, 0], "radius": 1, **EXTRAS},
                    {"points": [[9, 9], [9, 8]], **EXTRAS}],
          "pockets": [{"center": [5, 5], "radius": 1, "max_speed": 2, "user": 7}],
          "sensors": [{"center": [0, 0], "radius": 2, **TAGS},
                      {"points": [[0, 0], [1, 1], [0, 1]], "closed": True, **TAGS}],
          "physics": {"cloth": {}, "slate": {"restitution": 0.4, "min_hop": 0.001}}}
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
VALUES = [None, True, "text", [], [1], [1, 2], [1, 2, 3], {}, -1e101, -1e31, -1, -0.5, 0, 1e-31,
          0.5, 1, 1.5, 2, 89, 90, 1e31, 1e43, 1e101, 1e121]

# What depends on two values at once is beyond a schema.
JOINT = re.compile(r"overlaps|no such|misses the ball|is in a pocket|counter-clockwise|"
                   r"needs .slate|"
                   r"(ball|wall|pocket|sensor) \d+[^:]*: ")


def changes(value):
    """Every value that differs from this one in one place."""
    yield from VALUES
    if isinstance(value, dict):
        yield {**value, "unknown": 1}
        for key in value:
            yield {other: value[other] for other in value if other != key}
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            for changed in changes(value[key]):
                whole = copy.copy(value)
                whole[key] = changed
                yield whole


def keys_in(value):
    if isinstance(value, dict):
        yield from value
    if isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from keys_in(item)


class Schema(CommandTest):
    def test_the_fixture_has_every_field(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        fields = set()
        json.loads(json.dumps(SCHEMA), object_hook=lambda o: fields.update(o.get("properties", ()))
                   or o)
        self.assertEqual(fields - set(keys_in([FULL, BOARD, ARCADE])), set())

    def test_both_judge_each_change_alike(self):
        both = {**BOARD, "physics": {"gravity": [0, -1], "cloth": {}}}
        scenes = [*changes(FULL), *changes(BOARD), *changes(ARCADE), both]
        batch = "".join(json.dumps(scene) + "\n" for scene in scenes)
        done = self.call("run", "-", "--jsonl", "--max-collisions", 0, given=batch, status=2)
        lines = done.stdout.splitlines()
        self.assertEqual(len(lines), len(scenes))
        for scene, line in zip(scenes, lines):
            error = json.loads(line).get("error")
            if not (error and JOINT.search(error)):
                self.assertEqual(VALIDATOR.is_valid(scene), not error, (error, scene))

    def test_every_key_is_written_back(self):
        result = self.result(ARCADE, "--until", 0)
        for key in ("balls", "walls", "pockets", "sensors"):
            self.assertEqual(result[key], ARCADE[key])
        self.assertEqual(result["physics"]["slate"], ARCADE["physics"]["slate"])

    def test_what_we_write_is_valid(self):
        for kind in ("marble", "gas", "eight-ball", "three-cushion", "ring"):
            scene = self.new(kind)
            VALIDATOR.validate(scene)
            VALIDATOR.validate(self.result(scene, "--until", 1))
        examples = list((ROOT / "examples").glob("*.json"))
        self.assertGreaterEqual(len(examples), 5)
        for path in examples:
            VALIDATOR.validate(json.loads(path.read_text(encoding="utf-8")))
