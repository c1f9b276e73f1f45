"""`bidama cross` on what GIS programs, databases and data frames save."""
import json
import resource
import subprocess
import unittest
from pathlib import Path

from harness import BIDAMA, PATIENCE, SANITIZED, CommandTest, rows_of

RISING, FALLING = [[0, 0], [4, 4]], [[0, 4], [4, 0]]


def layer(line, crs=None):
    named = {"crs": {"type": "name", "properties": {"name": crs}}} if crs else {}
    geometry = {"type": "LineString", "coordinates": line}
    return json.dumps({"type": "FeatureCollection", **named,
                       "features": [{"type": "Feature", "geometry": geometry}]})


class Files(CommandTest):
    def cross(self, texts, *args):
        for i, text in enumerate(texts):
            Path(f"file{i}").write_text(text, encoding="utf-8")
        return self.call("cross", *(f"file{i}" for i in range(len(texts))), *args)

    def assert_hits(self, done, points, notice=None):
        self.assertEqual([(float(row["x"]), float(row["y"])) for row in rows_of(done.stdout)],
                         points)
        if notice:
            self.assertIn(notice, done.stderr)
        else:
            self.assertEqual(done.stderr, "")

    def test_a_header_that_is_not_understood_is_told(self):
        rows = "0,0,4,2\n0,2,4,0\n"
        for header, notice in [
            ("", None), ("Walls of level 3\n", None), ("from_x,from_y,next_x,next_y\n", None),
            ("a,b,c,d\n", '"a", "b", "c", "d" are taken as x1, y1, x2, y2'),
            ("x,y,x,y\n", "taken as"), ("ox,oy,dx,dy\n", '"dx", "dy" are taken as'),
        ]:
            self.assert_hits(self.cross([header + rows]), [(2, 1)], notice)
        self.assertIn("pandas", self.cross(["0,1,2,3\n" + rows]).stderr)
        self.assertIn("pandas", self.cross(["0,1,2,3,4,5,6,7\n"], "--pairs").stderr)

    def test_columns_are_picked_by_name_or_number(self):
        for text, columns in [
            ("Title\nid,B,a,d,c\n7,0,0,2,4\n8,2,0,0,4\n", "a,b,c,d"),
            ("Level 3 2024\nid;b;a;d;c\nw;0;0;2,0;4\nv;2;0;0;4\n", "3,2,5,4"),
            (",0,1,2,3\n0,0,0,4,2\n1,0,2,4,0\n", "0,1,2,3"),
            ("x,y,dx,dy\n0,0,4,2\n0,2,4,0\n", "x,y,dx,dy"),
            ("0 9 0 4 9 2\n0 9 2 4 9 0\n", "1,2,3,4,5,6"),
            ('a,b\n"LINESTRING (7 7,8 8)","LINESTRING (0 0,4 2)"\n,"LINESTRING (0 2,4 0)"\n', "b"),
            ('a,b\n"LINESTRING (0 0,4 2)",7\n"LINESTRING (0 2,4 0)",8\n', "1"),
        ]:
            self.assert_hits(self.cross([text], "--columns", columns), [(2, 1)])
        done = self.cross(["9 0 0 4 2 0 2 4 0\n"], "--pairs", "--columns", "2,3,4,5,6,7,8,9")
        self.assertEqual(done.stdout, "cross 2 1\n")
        for words, columns in [("all the names", "a,b,c,e"), ("takes", "a,b"), ("twice", "1,2,1,3"),
                               ("line 2", "1,2,3,4")]:
            self.assert_refused(words, "cross", "-", "--columns", columns,
                                given="a,b,c,d\n0,0,x,1\n0,0,1,1\n")

    def test_a_text_sequence_and_straight_curves_are_read(self):
        self.assert_hits(self.cross([f"\x1e{layer(RISING)}\n\x1e{layer(FALLING)}\n"]), [(2, 2)])
        for curve, hits in [
            ("MULTICURVE ((0 0,4 4), CIRCULARSTRING EMPTY)", [(2, 2)]),
            ("COMPOUNDCURVE ((0 0,1 1),(1 1,4 4))", [(2, 2)]),
            ("MULTISURFACE (CURVEPOLYGON (COMPOUNDCURVE ((0 0,4 4),(4 4,3 0,0 0))))",
             [(2, 2), (3.2, 0.8)]),
        ]:
            self.assert_hits(self.cross([curve + "\nLINESTRING (0 4,4 0)"]), hits)

    def test_the_crs_is_carried_and_compared(self):
        utm = "urn:ogc:def:crs:EPSG::32654"
        wkt = "SRID=32654;LINESTRING (0 0,4 4)"
        for first, second, crs, warned in [
            (layer(RISING, utm), layer(FALLING, "EPSG:32654"), utm, False),
            (layer(RISING, utm), layer(FALLING, "EPSG:3857"), utm, True),
            (layer(RISING, utm), layer(FALLING), utm, True),
            (wkt, layer(FALLING, utm), utm, False), ("0,0,4,4", layer(FALLING, utm), utm, False),
            (layer(RISING), layer(FALLING, "EPSG:4326"), "EPSG:4326", False),
            (layer(RISING), layer(FALLING), None, False),
        ]:
            done = self.cross([first, second], "--geojson")
            named = json.loads(done.stdout).get("crs")
            self.assertEqual((named and named["properties"]["name"], "crs" in done.stderr),
                             (crs, warned))

    def test_two_files_are_seen_in_one_plane(self):
        header = "x1,y1,z1,x2,y2,z2\n"
        for texts, hits in [
            (["LINESTRING Z (0 5 100, 10 5 102)", "LINESTRING Z (4 0 100, 6 10 101)"], [(5, 5)]),
            ([header + "0,5,100,10,5,102", header + "4,0,100,6,10,101"], [(5, 5)]),
            ([header + "0,5,0,4,5,2", header + "0,7,2,4,7,0"], []),
            ([header + "0,5,0,4,5,2", header + "0,5,2,4,5,0"], [(2, 1)]),
            (["v 0 9 0\nv 4 9 2\nl 1 2", "0,2,4,0"], [(2, 1)]),
        ]:
            self.assert_hits(self.cross(texts), hits)
        done = self.cross(["LINESTRING Z (0 5 0, 4 5 2)\nLINESTRING Z (0 5 2, 4 5 0)"])
        self.assert_hits(done, [(0, 5)], "--plane xz")

    @unittest.skipIf(SANITIZED, "a sanitizer needs more address space than the cap leaves")
    def test_an_endless_line_is_refused_within_two_gigabytes(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (2 * 10 ** 9, 2 * 10 ** 9))
        for args in (["cross"], ["cross", "--format", "wkt"], ["run", "--jsonl"]):
            done = subprocess.run([BIDAMA, *args, "/dev/zero"], preexec_fn=cap, text=True,
                                  capture_output=True, timeout=PATIENCE)
            self.assertEqual(done.returncode, 2)
            self.assertIn("line 1: a line is longer than the limit of 512 MiB", done.stderr)
