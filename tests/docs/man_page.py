"""The man page has every command and option of --help.  usage: man_page.py BIDAMA"""
import re
import subprocess
import sys
from pathlib import Path


def entries(*command):
    text = subprocess.check_output([sys.argv[1], *command, "--help"], text=True)
    return re.findall(r"^  (--[\w-]+)" if command else r"^  (\w+)  ", text, re.M)


page = (Path(__file__).parents[2] / "packaging/bidama.6").read_text().replace("\\-", "-")
sections = dict(section.split("\n", 1) for section in page.split("\n.SS ")[1:])
commands = [*entries(), "new walls"]
assert sorted(commands) == sorted(sections), f"the page has {list(sections)}, not {commands}"
missing = [f"packaging/bidama.6 lacks {name} {option}"
           for name, text in sections.items() for option in entries(*name.split())
           if option not in text + "--help"]
sys.exit("\n".join(missing) or 0)
