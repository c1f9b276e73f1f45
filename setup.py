"""Has CMake build the C part of the Python package. pyproject.toml says the rest."""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
VERSION, = re.findall(r'#define BD_VERSION "(.*)"', (ROOT / "include/bidama/base.h").read_text())
NEEDS = ("bidama could not be built. It needs gcc or clang with C++, CMake and a few libraries, "
         "which on Debian and Ubuntu are:\n    sudo apt install gcc g++ cmake make python3-dev "
         "libyajl-dev libexpat1-dev libfmt-dev libfast-float-dev rapidjson-dev")


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        folder = Path(self.build_temp)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        if shutil.which("ninja"):
            os.environ.setdefault("CMAKE_GENERATOR", "Ninja")
        try:
            subprocess.check_call(["cmake", "-S", str(ROOT), "-B", str(folder),
                                   "-DBIDAMA_GAME=OFF", "-DBIDAMA_TESTS=OFF",
                                   f"-DBIDAMA_PYTHON_PROGRAM={sys.executable}"])
            subprocess.check_call(["cmake", "--build", str(folder), "--target", "bidama_python",
                                   "--parallel", jobs])
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"{error}\n{NEEDS}")
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / "python/bidama/_native.abi3.so", module)


setup(version=VERSION, cmdclass={"build_ext": BuildWithCMake},
      ext_modules=[Extension("bidama._native", [], py_limited_api=True)],
      options={"build": {"build_base": "build/pip"}, "bdist_wheel": {"py_limited_api": "cp311"}})
