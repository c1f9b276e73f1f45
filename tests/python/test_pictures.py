"""What a notebook and Matplotlib show."""
from xml.etree import ElementTree

import numpy as np
import pytest

import bidama


def shapes(shown, tag):
    return ElementTree.fromstring(shown._repr_svg_()).findall(f".//{{*}}{tag}")


def test_an_svg_has_y_upward():
    low, high = shapes(bidama.World(bidama.Scene([(0, 0), (0, 9)])), "circle")
    rise = float(low.get("cy")) - float(high.get("cy"))
    assert rise == pytest.approx(18 * float(low.get("r")), 0.01)
    assert shapes(bidama.Scene(), "circle") == []


def test_a_shot_has_its_paths():
    match = bidama.Match("three-cushion")
    trace = match.trace(direction=80, cue_speed=2)
    assert len(shapes(trace, "polyline")) == len(shapes(match, "polyline")) + len(trace.pieces) > 5


def test_a_ring_fills_its_picture():
    ring, = shapes(bidama.Match("ring"), "polyline")
    xs = [float(point.split(",")[0]) for point in ring.get("points").split()]
    assert max(xs) - min(xs) > 300


def test_a_label_stays_text():
    scene = bidama.Scene([(0, 0)], labels={0: bidama.Label("<b>", None, '"/><script>')})
    assert len(shapes(scene, "circle")) == 1 and "script" not in scene._repr_svg_()


def test_matplotlib_draws_a_ball_in_its_place_and_size():
    pyplot = pytest.importorskip("matplotlib.pyplot")
    ax = bidama.Scene([(0, 0), (9, 4)], radii=[2, 1],
                      labels={0: bidama.Label(color="#ff0000")}).plot()
    ax.figure.canvas.draw()
    pixels = np.array(ax.figure.canvas.buffer_rgba())[::-1]
    pyplot.close()
    for place, is_red in ((1.8, 0), True), ((0, -1.8), True), ((1.6, 1.6), False):
        x, y = ax.transData.transform(place).astype(int)
        assert (pixels[y, x].tolist() == [255, 0, 0, 255]) == is_red
