"""Segments, against rational arithmetic and brute force."""
import json
import pickle
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import bidama


def test_all_pairs_are_those_of_the_pair_test():
    segments = np.random.default_rng(2).integers(0, 9, (150, 4))
    pairs = bidama.intersect(segments[:, None], segments)
    a, b = np.nonzero(np.triu(pairs["kind"] != "none", 1))
    hits = bidama.cross(segments.reshape(-1, 2, 2))
    assert np.array_equal(hits["a"], a) and np.array_equal(hits["b"], b)
    assert set(hits["kind"]) == {"cross", "touch", "overlap"}
    assert np.array_equal(hits["x"], pairs["x"][a, b])


def test_lines_meet_at_the_nearest_double():
    a, b = np.random.default_rng(3).normal(size=(2, 100, 4))
    for first, second, found in zip(a, b, bidama.intersect(a, b, lines=True)):
        x0, y0, x1, y1, x2, y2, x3, y3 = map(Fraction, (*first, *second))
        t = (((x2 - x0) * (y3 - y2) - (y2 - y0) * (x3 - x2))
             / ((x1 - x0) * (y3 - y2) - (y1 - y0) * (x3 - x2)))
        assert (found["x"], found["ta"]) == (float(x0 + t * (x1 - x0)), float(t))


def test_single_pairs_and_none():
    assert bidama.intersect((0, 0, 2, 0), (1, 0, 3, 0))[["kind", "x", "x2"]].item() == (
        "overlap", 1, 2)
    assert bidama.orientation((0, 0), (1, 0), [(0, 1), (5, 0), (0, -1e-300)]).tolist() == [1, 0, -1]
    assert bidama.direction([90, 180]).tolist() == [[0, 1], [-1, 0]]
    assert len(bidama.cross([])) == len(bidama.split([])) == len(bidama.nodes([]).places) == 0


def test_a_plus_sign_is_four_pieces_and_one_node():
    bar, post = [(-1, 0, 1, 0)], [(0, -1, 0, 1)]
    pieces, (places, segments) = bidama.split(bar, post), bidama.nodes(bar, post)
    assert len(pieces) == 4 and pieces[-1].tolist() == [[0, 0], [0, 1]]
    assert places[["x", "y", "kind", "degree"]].tolist() == [(0, 0, "cross", 4)]
    assert segments.tolist() == [0, 1]


def test_a_drawing_keeps_its_properties_through_a_pickle():
    line = {"type": "LineString", "coordinates": [(0, 0), (1, 0), (1, 1)]}
    Path("map.geojson").write_text(json.dumps(
        {"type": "Feature", "id": 4, "properties": {"name": "川", "lanes": [2]}, "geometry": line}))
    drawing = pickle.loads(pickle.dumps(bidama.load_drawing("map.geojson")))
    assert drawing.properties == [{"id": 4, "name": "川", "lanes": [2]}]
    assert drawing.segments.tolist() == [[0, 0, 1, 0], [1, 0, 1, 1]]
    assert (len(bidama.cross(drawing)), len(bidama.cross(drawing, neighbors=True))) == (0, 1)


@pytest.mark.parametrize("mistake, words", [
    (lambda: bidama.cross(np.zeros((5, 3))), r"shape \(5, 3\)"),
    (lambda: bidama.cross([(0, 0, 1, 1), (0, 0, 1)]), "different lengths"),
    (lambda: bidama.cross([(0, 0, 1, np.inf)]), r"segments\[0, 3\] is inf"),
    (lambda: bidama.cross(np.ma.masked_equal([(0, 0, 1, 1)], 1)), "masked"),
    (lambda: bidama.intersect([(0, 0, 1, 1), (2, 2, 2, 2)], (0, 1, 1, 0), lines=True), "pair 1: "),
    (lambda: bidama.split([(0, 0, 1, 1)], grid=-1), "grid"),
    (lambda: Path("a.wkt").write_text("LINESTRING (0") and bidama.load_drawing("a.wkt"), "a.wkt: "),
])
def test_a_mistake_is_named(mistake, words):
    with pytest.raises(bidama.InvalidError, match=words):
        mistake()
