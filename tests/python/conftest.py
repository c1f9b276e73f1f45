"""Each test runs in a scratch folder. BIDAMA names the command, by default that in build/."""
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("BIDAMA", ROOT / "build/bidama")).resolve()
os.environ["MPLBACKEND"] = "agg"
if "PYTHONPATH" in os.environ:
    os.environ["PYTHONPATH"] = os.pathsep.join(
        map(os.path.abspath, os.environ["PYTHONPATH"].split(os.pathsep)))


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command():
    return lambda *words: subprocess.check_output([PROGRAM, *map(str, words)], text=True)
