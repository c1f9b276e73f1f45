"""Runs examples/python and the manual's Python, and checks what they print."""
import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def figures_of(root):
    def run(name, *modules):
        for module in modules:
            pytest.importorskip(module)
        printed = subprocess.check_output([sys.executable, root / f"examples/python/{name}.py"],
                                          text=True, timeout=300)
        print(printed)
        return [float(word) for word in re.findall(r"-?\d+\.?\d*", printed)], printed
    return run


def test_the_pressure_is_kolafa_and_rottners(figures_of):
    figures, _ = figures_of("pressure")
    assert figures[1::3] == pytest.approx([2.063261, 4.106364, 6.455337], rel=0.003)


def test_a_circle_keeps_the_angle_and_a_stadium_spreads_it_evenly(figures_of):
    figures, _ = figures_of("stadium", "matplotlib")
    assert figures == pytest.approx([0, 3 ** -0.5], abs=0.03) and figures[0] == 0
    assert Path("stadium.png").exists()


def test_the_galton_board_gives_a_bell(figures_of):
    (count, mean, deviation), _ = figures_of("galton", "matplotlib")
    assert abs(mean) < 4 * deviation / count ** 0.5
    assert 1.5 < deviation < 4.5  # an even spread over the 19 bins has 5.5


def test_the_search_beats_the_easy_opponent(figures_of):
    (wins, games), _ = figures_of("search")
    assert wins >= 0.8 * games


def test_diffusion_and_the_pair_correlation(figures_of):
    (diffusion, contact), _ = figures_of("diffusion", "freud")
    assert contact == pytest.approx((2.063261 - 1) / (2 * 0.3), rel=0.08)
    assert 0.42 < diffusion < 0.84  # Enskog's value is 0.42, and the long-time tail adds to it


def test_the_dask_study_equals_the_serial_one(figures_of):
    assert figures_of("study", "distributed")[1].endswith("equal to the serial results: True\n")


@pytest.mark.parametrize("page", ["README.md", "README.ja.md", "docs/python.md"])
def test_the_manual(root, page, capsys):
    """A page's blocks run in order, and each prints the `text` block that follows it, if any."""
    blocks = re.findall(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```)?",
                        (root / page).read_text(encoding="utf-8"), re.M | re.S)
    assert blocks
    for module in re.findall(r"^(?:import|from) (\w+)", "".join(code for code, _ in blocks), re.M):
        pytest.importorskip(module)
    Path("examples").symlink_to(root / "examples")
    names = {}
    for code, shown in blocks:
        exec(code, names)
        printed = capsys.readouterr().out
        assert not shown or printed == shown
