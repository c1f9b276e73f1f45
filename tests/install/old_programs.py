"""Programs that were compiled against a release work with today's shared libraries.

usage: old_programs.py COMPILER FOLDER_OF_CORE FOLDER_OF_IO

Each release_N folder holds that release's headers, which are never edited.
"""
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
COMPILER, CORE, IO = (sys.argv.pop(1) for _ in range(3))
RELEASES = sorted(HERE.glob("release_*"))


def output_of(source, include, *libraries):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([COMPILER, "-xc", "-", "-xnone", f"-I{include}", *libraries,
                        "-o", "program"],
                       input=source, text=True, cwd=folder, check=True)
        return subprocess.check_output([f"{folder}/program"], text=True,
                                       env={**os.environ, "LD_LIBRARY_PATH": f"{CORE}:{IO}"})


def layout_printer(include):
    """A program that prints every size, offset and enumerator that the headers there have."""
    headers = sorted(include.glob("bidama/*.h"))
    text = re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in headers), flags=re.S)
    facts = re.findall(r"(BD_\w+) = ", text)
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.S):
        facts.append(f"sizeof({name})")
        body = re.sub(r"\(\*(\w+)\)\(.*?\)", r" \1", body, flags=re.S)
        for field in re.findall(r"(\w+)(?:\[[^]]*\])*[,;]", body):
            if field != "reserved":
                facts += [f"offsetof({name}, {field})", f"sizeof((({name} *)0)->{field})"]
    return "\n".join([*(f"#include <bidama/{path.name}>" for path in headers),
                      "#include <stdio.h>", "int main(void) {",
                      *(f'printf("{fact} %ld\\n", (long){fact});' for fact in facts), "}"])


class OldPrograms(unittest.TestCase):
    def test_every_field_and_enumerator_is_where_it_was(self):
        for release in RELEASES:
            source = layout_printer(release / "include")
            then = output_of(source, release / "include")
            self.assertIn("offsetof(bd_ball, radius) 56", then)
            self.assertEqual(output_of(source, HERE / "../../include"), then)

    def test_a_program_prints_what_it_printed(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            printed = output_of((release / "program.c").read_text(), release / "include",
                                f"{IO}/libbidama-io.so.1", f"{CORE}/libbidama.so.1")
            self.assertEqual(printed, (release / "output.txt").read_text())


unittest.main()
