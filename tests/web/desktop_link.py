"""usage: desktop_link.py BIDAMA [LINK]

Breaks at nine-ball in the desktop game, or opens LINK there. Prints the hash that the shot ends on,
and a link to it, as JSON."""

import json
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "game"))
from window import Screen, Window  # noqa: E402


def main(bidama, link=None):
    screen = Screen()
    with tempfile.TemporaryDirectory() as folder:
        start = [link] if link else ["nine-ball", "--opponent", "human", "--seed", 5]
        game = None
        try:
            game = Window(bidama, screen, folder, *start, "--size", "640x480")
            if not link:
                game.key("space")
            ending = game.wait(lambda state: state["hash"])["hash"]
            game.key("l")
            print(json.dumps({"hash": ending, "link": game.quit()[1].strip()}))
        finally:
            if game:
                game.close()
            screen.close()


main(*sys.argv[1:])
