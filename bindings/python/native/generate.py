"""Writes the C source of bidama._native from the public headers, so the two cannot drift apart.

usage: generate.py OUTPUT
"""
import re
import struct
import sys
from pathlib import Path

import cffi

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[2] / "include"

EXTRA = """
#define BD_GAME_STATE_SIZE ...
extern "Python" bool py_take_bytes(void *, const char *, size_t);
extern "Python" void py_warn(void *, const char *, const char *);
"""


def declarations(header: Path, seen: set[Path]) -> str:
    """A header after those that it includes, in the plain C that cffi reads."""
    if header in seen:
        return ""
    seen.add(header)
    text = re.sub(r"/\*.*?\*/", "", header.read_text(encoding="utf-8"), flags=re.S)
    included = [declarations(INCLUDE / name, seen)
                for name in re.findall(r"#include <(bidama/.*)>", text)]
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text.replace("\\\n", ""), flags=re.S)
    sizes = dict(re.findall(r"^#define (BD_\w+) +(\d+) *$", text, flags=re.M))
    text = re.sub(r"^#.*|\bBD_API\b|\bBD_C11\b", "", text, flags=re.M)
    text = re.sub(r"\bBD_\w+", lambda name: sizes.get(name[0], name[0]), text)
    text = re.sub(r"sizeof\((size_t|\w+ \*)\)", str(struct.calcsize("P")), text)
    return "".join(included) + text


def main() -> None:
    builder = cffi.FFI()
    builder.cdef(declarations(HERE / "bulk.h", set()) + EXTRA)
    builder.set_source("bidama._native", '#include "bulk.h"', compiler_verbose=False)
    builder.emit_c_code(sys.argv[1])
    Path(sys.argv[1]).touch()  # cffi leaves an unchanged file as old as it was


if __name__ == "__main__":
    main()
