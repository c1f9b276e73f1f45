"""usage: embed.py OUTPUT.c LEVEL.json...

Writes Drop's levels as C. It knows only the keys that the levels use, and fails on any other.
tests/game/drop.c checks the result against the real reader of scenes."""

import json
import sys
from pathlib import Path
from typing import Any

AUTO = {"restitution": -1, "friction": -1}
EXTRAS = ["arc_from", "arc_to", "velocity", "duration", "kick"]


def value(item: Any) -> str:
    if isinstance(item, dict):
        return "{" + ", ".join(f".{key} = {value(part)}" for key, part in item.items()) + "}"
    if isinstance(item, list):
        return "{" + ", ".join(map(value, item)) + "}"
    return item if isinstance(item, str) else json.dumps(item)


def array(name: str, kind: str, items: list[Any]) -> dict[str, Any]:
    """The fields of a struct for a list, such as `balls` and `ball_count`."""
    return {f"{name}s": f"({kind}[]){value(items)}", f"{name}_count": len(items)} if items else {}


def shape(fields: dict[str, Any]) -> dict[str, Any]:
    points = fields.pop("points", [])
    return {**fields, **array("point", "const bd_vec2", points)}


def wall(fields: dict[str, Any]) -> dict[str, Any]:
    if "arc" in fields:
        fields["arc_from"], fields["arc_to"] = fields.pop("arc")
    extras = {key: fields.pop(key) for key in EXTRAS if key in fields}
    if extras:
        fields["extras"] = f"&(const bd_wall_extras){value(extras)}"
    return {**AUTO, **shape(fields)}


def level(path: Path) -> dict[str, Any]:
    scene = json.loads(path.read_text(encoding="utf-8"))
    del scene["bidama"]
    meta = scene.pop("meta")
    usual = {"mass": 1, "pocket": -1, **scene.pop("defaults")}
    physics = {"ball_restitution": 1, "wall_restitution": 1, "cushion_height": 1}
    parts = {
        "def.physics": {**physics, **scene.pop("physics")},
        **array("ball", "bd_ball", [{**usual, **ball} for ball in scene.pop("balls")]),
        **array("wall", "bd_wall", list(map(wall, scene.pop("walls")))),
        **array("pocket", "bd_pocket", scene.pop("pockets", [])),
        **array("sensor", "bd_sensor", list(map(shape, scene.pop("sensors", [])))),
    }
    if scene:
        sys.exit(f"{path}: a level cannot have {', '.join(scene)}")
    words = {key: [json.dumps(meta[key + language], ensure_ascii=False) for language in ("", "_ja")]
             for key in ("title", "tip")}
    return {**words, "ramps": int(meta.get("ramps", "0")), "scene": parts}


def main(output: str, *paths: str) -> None:
    levels = ",\n".join(value(level(Path(path))) for path in sorted(paths))
    Path(output).write_text(
        '/* Written by embed.py. */\n#include "model/drop/levels.h"\n'
        f"const drop_level drop_levels[] = {{\n{levels}}};\n"
        f"const int drop_last_level = {len(paths) - 1};\n", encoding="utf-8")


main(*sys.argv[1:])
