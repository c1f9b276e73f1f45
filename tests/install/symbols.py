"""What the libraries show to a linker.  usage: symbols.py FOLDER_OF_CORE FOLDER_OF_IO

The .symbols files list the public functions. A name may be added to them, and never taken out.
"""
import re
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
FOLDERS = {"libbidama": Path(sys.argv.pop(1)), "libbidama-io": Path(sys.argv.pop(1))}
# The header-only C++ libraries' inline functions are weak, and in namespaces of their own.
OURS = re.compile(r"bd_|_ZZ?NK?(10fast_float|9rapidjson|3fmt|\d+bd_)")


def listed(library):
    return set((HERE / f"{library}.symbols").read_text().split())


def defined(file, *options):
    lines = subprocess.check_output(["nm", "--defined-only", "--portability", *options, file],
                                    text=True).splitlines()
    return {line.split()[0] for line in lines if line and not line.endswith(":")}


class Symbols(unittest.TestCase):
    def test_shared_libraries_export_the_lists(self):
        for library, folder in FOLDERS.items():
            self.assertEqual(defined(folder / f"{library}.so", "--dynamic"), listed(library))

    def test_headers_declare_the_lists(self):
        headers = "".join(path.read_text() for path in HERE.glob("../../include/bidama/**/*.h"))
        declared = set(re.findall(r"^BD_API [^(;]*?(\w+)\(", headers, re.M))
        self.assertEqual(declared, listed("libbidama") | listed("libbidama-io"))

    def test_static_libraries_keep_to_the_prefix(self):
        for library, folder in FOLDERS.items():
            names = defined(folder / f"{library}.a", "--extern-only")
            self.assertLessEqual(listed(library), names)
            self.assertEqual({name for name in names if not OURS.match(name)}, set())

    def test_core_needs_only_the_c_library(self):
        header = subprocess.check_output(["objdump", "-p", FOLDERS["libbidama"] / "libbidama.so"],
                                         text=True)
        self.assertLessEqual(set(re.findall(r"NEEDED\s+lib(\w+)", header)), {"c", "m"})


unittest.main()
