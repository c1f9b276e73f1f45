"""SVG drawings, through `split` for their segments and `new walls` for their arcs."""
import json
import math
from pathlib import Path

from harness import ROOT, CommandTest

LAYERS = ROOT / "tests/segment_files/samples/layers.svg"


def page(body, root='viewBox="0 -100 100 100"'):
    """By default the bottom edge is at 0, so that y only changes its sign."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def bezier(points, t):
    while len(points) > 1:
        points = [a + (b - a) * t for a, b in zip(points, points[1:])]
    return points[0]


def distance(point, line):
    return min(abs(a + min(max(((point - a) / (b - a)).real, 0), 1) * (b - a) - point)
               for a, b in zip(line, line[1:]))


class Svg(CommandTest):
    def lines(self, text, *args):
        """In the drawing's own coordinates, as complex numbers."""
        features = json.loads(self.call("split", "-", *args, given=text).stdout)["features"]
        return [[complex(x, -y) for x, y in feature["geometry"]["coordinates"]]
                for feature in features]

    def walls(self, body):
        return json.loads(self.call("new", "walls", "-", given=page(body)).stdout)["walls"]

    def test_straight_commands_and_shapes(self):
        square = [1 + 1j, 3 + 1j, 3 + 4j, 1 + 4j, 1 + 1j]
        for body, lines in [
            ('<path d="M1 1H3V4L1 4Z"/>', [square]), ('<path d="m1,1 2,0\n0 3h-2z"/>', [square]),
            ('<rect x="1" y="1px" width="2%" height="2.25pt"/>', [square]),
            ('<polygon points="1,1 3,1,3 4 1 4"/>', [square]),
            ('<polyline points="1-1.5.5e1+2"/>', [[1 - 1.5j, 5 + 2j]]),
            ('<line x2="25.4mm" y2="1in"/>', [[0, 96 + 96j]]),
            ('<path d="M0 0l1 0 0 1zm5 5h1M9 9"/>', [[0, 1, 1 + 1j, 0], [5 + 5j, 6 + 5j]]),
            ('<path d="M0 0C0 0 4 0 4 0A0 3 0 0 0 5 5"/>', [[0, 4, 5 + 5j]]),
            ('<path d=""/><rect width="0" height="4"/><circle/><polygon/>', []),
        ]:
            self.assertEqual(self.lines(page(body)), lines, body)
        closed = self.lines(page('<path d="m.1 .1 .2 0 0 .7-.2-.7z"/>'))
        self.assertEqual([len(line) for line in closed], [4])

    def test_y_is_turned_upward_from_the_bottom_of_the_page(self):
        for root, y in [('viewBox="5,10,50,20" width="9cm" height="4cm"', 28),
                        ('width="10" height="1in"', 94), ("", -2)]:
            self.assertEqual(self.lines(page('<path d="M7 2h1"/>', root))[0][0], complex(7, -y))

    def test_curves_stay_within_the_tolerance(self):
        def arc(t):
            angle = 1.5 * math.pi * t
            return (30 * math.cos(angle) + 10j * math.sin(angle)) * 1j

        for data, curves in [
            ("M0 0C0 30 40 30 40 0s10-9 20 0",
             [[0, 30j, 40 + 30j, 40], [40, 40 - 30j, 50 - 9j, 60]]),
            ("M0 0Q10 20 20 0t20 0T60 0",
             [[0, 10 + 20j, 20], [20, 30 - 20j, 40], [40, 50 + 20j, 60]]),
            ("M0 0h5S10 20 20 0", [[0, 5], [5, 5, 10 + 20j, 20]]),
            ("M0 30a30 10 90 1110-30", [arc]),
        ]:
            true = [curve(i / 400) if callable(curve) else bezier(curve, i / 400)
                    for curve in curves for i in range(401)]
            for args, tolerance in ([], 0.01), (["--tolerance", 0.5], 0.5):
                line, = self.lines(page(f'<path d="{data}"/>'), *args)
                worst = max(distance(point, line) for point in true)
                self.assertTrue(tolerance / 5 < worst <= tolerance, (data, worst))

    def test_transforms_and_use(self):
        line = '<path id="l" d="M1 0 2 0"/>'
        for body, ends in [
            (f'<g transform="translate(1,2) scale(2)"><g transform="rotate(90)">{line}</g></g>',
             [1 + 4j, 1 + 6j]),
            (f'<g transform="matrix(0 1 1 0 5 6),skewY(45)">{line}</g>', [6 + 7j, 7 + 8j]),
            (f'<a style="transform: rotate(180deg) translate(1px)">{line}</a>', [-2, -3]),
            (f'<g transform="rotate(90 1 0)">{line}</g>', [1, 1 + 1j]),
            (f'<use href="#l" x="3" transform="scale(2)"/><defs>{line}</defs>', [8, 10]),
            (f'<symbol id="s" viewBox="0 0 2 2">{line}</symbol>'
             '<use xlink:href="#s" y="1" width="8" height="4"/>', [4 + 1j, 6 + 1j]),
            (f'<svg x="5" width="4" height="9" viewBox="1 0 1 1" preserveAspectRatio="xMinYMax">'
             f'{line}</svg>', [5 + 5j, 9 + 5j]),
            (f'<switch><foreignObject requiredExtensions="x"/>{line}<path d="M7 7h1"/></switch>',
             [1, 2]),
        ]:
            got, = self.lines(page(body))
            for point, wanted in zip(got, ends):
                self.assertAlmostEqual(point, wanted, 12, body)

    def test_what_is_hidden_or_only_defined_is_left_out(self):
        for body, shown in [
            ('<g style="display:none"><path display="inline" D/></g>', 0),
            ('<g visibility="hidden"><path D/></g>', 0),
            ('<g visibility="hidden"><path style="visibility: visible" D/></g>', 1),
            ('<path opacity="0" D/>', 0), ('<mask><path D/></mask><symbol><path D/></symbol>', 0),
            ('<path class="a b" D/><style>.b{display:none}</style>', 0),
            ('<style>#p{display:inline}.a{display:none}</style><path id="p" class="a" D/>', 1),
            ('<style>.a{display:none}.b{display:inline}</style><path class="b a" D/>', 1),
            ('<style>path{display:none!important}</style><path style="display:inline" D/>', 0),
            ('<style>@media print{path{display:none}}/*path{display:none}*/</style><path D/>', 1),
        ]:
            self.assertEqual(len(self.lines(page(body.replace("D/", 'd="M0 0h1"/')))), shown, body)

    def test_circles_and_circular_arcs_stay_round_as_walls(self):
        ring = {"center": [3, -4], "radius": 2}
        for body, wall in [
            ('<circle cx="3" cy="4" r="2"/>', ring),
            ('<g fill="none"><ellipse cx="3" cy="4" rx="2" ry="2"/></g>',
             {**ring, "arc": [0, 360]}),
            ('<circle cx="3" cy="4" r="2" style="fill-opacity:0"/>', {**ring, "arc": [0, 360]}),
            ('<path d="M5 4A2 2 0 0 0 3 2"/>', {**ring, "arc": [0, 90]}),
            ('<path d="M5 4A2 2 0 1 1 3 2"/>', {**ring, "arc": [90, 360]}),
            ('<path d="M1 4a1 1 0 0 0 4 0"/>', {**ring, "arc": [180, 360]}),
            ('<path transform="scale(-2 2)" d="M-.5 2a1 1 0 0 0-2 0"/>', {**ring, "arc": [0, 180]}),
        ]:
            got, = self.walls(body)
            self.assertEqual(got.get("arc"), wall.get("arc"), body)
            self.assertLess(math.dist(got["center"] + [got["radius"]], [3, -4, 2]), 1e-12)
        self.assertIn("points", self.walls('<circle r="2" transform="scale(1 2)"/>')[0])
        rounded = self.walls('<rect width="9" height="6" rx="2"/>')
        self.assertEqual(sorted(wall.get("arc", [-1])[0] for wall in rounded),
                         [-1] * 4 + [0, 90, 180, 270])

    def test_a_scenes_arcs_become_segments_or_stay(self):
        scene = {"balls": [], "walls": [{"center": [0, 0], "radius": 5, "arc": [0, 360]},
                                        {"points": [[0, 0], [9, 1]]}]}
        row = self.call("cross", "-", "--tolerance", 1e-6, given=scene).stdout.split()[1:]
        self.assertEqual(len(row), 1)
        self.assertAlmostEqual(math.hypot(*map(float, row[0].split(",")[3:5])), 5, delta=1e-6)
        self.assertEqual(self.new("walls", self.save(scene))["walls"], scene["walls"])

    def test_a_drawing_keeps_its_names_and_tells_what_was_passed_over(self):
        text = LAYERS.read_text().replace("Walls", "Wände")
        for encoding in ("latin-1", "utf-16"):
            Path("drawing").write_text(text, encoding=encoding)
            done = self.call("split", "drawing")
            features = json.loads(done.stdout)["features"]
            self.assertEqual((len(features), features[0]["properties"]),
                             (7, {"id": "gate", "layer": "Wände"}))
            self.assertRegex(done.stderr, "passed over text.*: 1\n.*hidden.*: 2\n$")

    def test_no_other_file_is_read(self):
        Path("other.svg").write_text('<path id="p" d="M0 0h1"/>')
        text = ('<!DOCTYPE svg [<!ENTITY other SYSTEM "other.svg">]>'
                + page('&other;<use href="other.svg#p"/>'))
        self.assertEqual(self.lines(text), [])

    def test_mistakes_and_limits(self):
        doubling = "".join(f'<g id="g{i + 1}"><use href="#g{i}"/><use href="#g{i}"/></g>'
                           for i in range(40))
        for words, text in [
            ('line 2: in "d" of <path>: expected a number, at "x"', page('\n<path d="M0 0L1 x"/>')),
            ("a flag", page('<path d="M0 0a1 1 0 2 0 1 1"/>')), ("M to", page('<path d="L1 1"/>')),
            ("a length", page('<line x1="3 feet"/>')), ("viewBox", page("", 'viewBox="0 0 1"')),
            ("transform", page('<g transform="rotate(1 2)"/>')), ("line 1, column", page("<g>")),
            ("not <svg>", "<html><svg/></html>"), ("256", page("<g>" * 300 + "</g>" * 300)),
            ("refers to itself", page('<g id="a"><use href="#a"/></g>')),
            ("100 MB", page('<path id="g0" d="M0 0h1"/>' + doubling)),
            ("--tolerance", page('<circle r="1e30"/>')),
            ("1e100", page('<line x2="1e200" transform="scale(1e200)"/>')),
            ("ogr2ogr", "  0\nSECTION\n  2\nHEADER\n"), ("ogr2ogr", "999\ndxfrw\n  0\nSECTION\n"),
        ]:
            self.assert_refused(words, "cross", "-", given=text)
