"""`bidama split`, and the nodes and names of `bidama cross`."""
import json
import random
from pathlib import Path

from harness import CommandTest, rows_of

CRS = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32654"}}
MAIN = {"name": '=Main "St"', "lanes": -2, "tags": {"a": [1, None]}}
ROADS = {"type": "FeatureCollection", "properties": {"of": "all"}, "crs": CRS, "features": [
    {"id": "w1", "properties": MAIN, "type": "Feature",
     "geometry": {"type": "LineString", "coordinates": [[4, 0, 10], [2, 0, 20], [0, 0, 40]]}},
    {"type": "Feature", "properties": {"name": "Well"},
     "geometry": {"type": "Point", "coordinates": [1, 0]}},
    {"type": "Feature", "id": 7, "properties": {"name": "小道"}, "geometry": {
        "type": "MultiLineString",
        "coordinates": [[[8, 8], [9, 9]], [[1, -1], [1, -1], [1, 1], [2, 0], [3, -1]]]}}]}


def lines_of(text):
    return [feature["geometry"]["coordinates"] for feature in json.loads(text)["features"]]


class Split(CommandTest):
    def split(self, given, *args):
        return self.call("split", "-", *args, given=given).stdout

    def test_pieces_keep_their_feature_direction_and_height(self):
        done = self.call("split", "-", given=ROADS)
        layer = json.loads(done.stdout)
        self.assertEqual(lines_of(done.stdout), [
            [[4, 0, 10], [2, 0, 20]], [[2, 0, 20], [1, 0, 30]], [[1, 0, 30], [0, 0, 40]],
            [[8, 8], [9, 9]], [[1, -1], [1, 0]], [[1, 0], [1, 1], [2, 0]], [[2, 0], [3, -1]]])
        self.assertEqual([(piece["id"], piece["properties"]) for piece in layer["features"]],
                         [("w1", MAIN)] * 3 + [(7, {"name": "小道"})] * 4)
        self.assertEqual(layer["crs"], CRS)
        self.assertIn("points and round posts are left out: 1", done.stderr)

    def test_measures_and_the_srid_come_back_in_wkt(self):
        text = "SRID=3857;LINESTRING ZM (0 0 1 100,4 0 5 200)\nLINESTRING M (1 -1 0,1 3 8)"
        self.assertEqual(self.split(text, "--to", "wkt").replace("SRID=3857;", "!").splitlines(), [
            "!LINESTRING ZM (0 0 1 100, 1 0 2 125)", "!LINESTRING ZM (1 0 2 125, 4 0 5 200)",
            "!LINESTRING M (1 -1 0, 1 0 2)", "!LINESTRING M (1 0 2, 1 3 8)"])

    def test_a_tables_other_columns_are_properties(self):
        for text in ['Roads\ncode;x1;y1;x2;y2;note;n\n007;0;0;2;0;"a ""b"";";1.5\n;1;-1;1;1;;-3\n',
                     'code,WKT,note,n\n007,"LINESTRING (0 0,2 0)","a ""b"";",1.5\n'
                     ',"LINESTRING (1 -1,1 1)",,-3\n']:
            features = json.loads(self.split(text))["features"]
            self.assertEqual([piece["properties"] for piece in features[1:3]],
                             [{"code": "007", "note": 'a "b";', "n": 1.5},
                              {"code": None, "note": None, "n": -3}])
            row = rows_of(self.split(text, "--to", "csv"))[1]
            self.assertEqual((row["note"], row.get("x1") or row["WKT"]),
                             ('a "b";', "LINESTRING (1 0, 2 0)" if "WKT" in text else "1"))

    def test_text_stays_text(self):
        row = rows_of(self.split(ROADS, "--to", "csv"))[0]
        self.assertEqual([row[key] for key in ("source_id", "name", "lanes", "tags")],
                         ["w1", "'=Main \"St\"", "-2", '{"a": [1, null]}'])
        odd = {**ROADS["features"][0], "properties": {"name": "<b>\nv 9 9 9"}}
        self.assertIn("<title>&lt;b&gt;", self.split(odd, "--to", "svg"))
        self.assertIn("o <b>_v 9 9 9\n", self.split(odd, "--to", "obj"))

    def test_an_obj_comes_back_in_its_plane_with_shared_vertices(self):
        text = "o Road\nv 0 3 0\nv 4 3 0\nl 1 2\no Rail way\nv 1 3 -1\nv 1 3 1\nl 3 4\n"
        self.assertEqual(self.split(text, "--to", "obj"),
                         "o Road\nv 0 3 0\nv 1 3 0\nl 1 2\nv 4 3 0\nl 2 3\n"
                         "o Rail way\nv 1 3 -1\nl 4 2\nv 1 3 1\nl 2 5\n")
        bridge = self.split(text.replace("v 1 3", "v 1 5"), "--to", "obj", "--plane", "xz")
        self.assertEqual(bridge.count("v "), 6)

    def test_every_format_reads_back_fully_split(self):
        dice = random.Random(1)
        text = "".join(f"{dice.random()} {dice.random()} {dice.random()} {dice.random()}\n"
                       f"{i / 7} {i / 21} {i / 3 + 1} {(i / 3 + 1) / 3}\n" for i in range(12))
        pieces = lines_of(self.split(text, "--merge"))
        for form in ("geojson", "wkt", "obj", "csv", "svg"):
            once = self.split(text, "--merge", "--to", form)
            counts = json.loads(self.call("cross", "-", "--count", given=once).stdout)
            self.assertEqual((counts["cross"], counts["overlap"]), (0, 0))
            again = lines_of(self.split(once))
            self.assertEqual(sorted(point for line in again for point in line[1:]),
                             sorted(point for line in pieces for point in line[1:]), form)

    def test_several_files_and_a_grid(self):
        Path("bar").write_text("0 0.04 1 0.04\n5 5 5.01 5\n")
        Path("stem").write_text("LINESTRING (0.31 1, 0.31 0.07)")
        done = self.call("split", "bar", "stem", "--grid", 0.1)
        self.assertEqual(lines_of(done.stdout),
                         [[[0, 0], [0.3, 0]], [[0.3, 0], [1, 0]], [[0.3, 1], [0.3, 0]]])
        self.assertEqual(json.loads(done.stdout)["features"][2]["properties"],
                         {"feature": 0, "file": 1})
        self.assertIn("no length on the grid are left out: 1", done.stderr)

    def test_mistakes(self):
        self.assert_refused("needs a file", "split")
        self.assert_refused("only one", "split", "-", "-")
        self.assert_refused("--grid", "split", "-", "--grid", 0)
        self.assert_refused("too fine", "split", "-", "--grid", 1e-20, given="0 0 1 1")
        self.assert_refused("line 2", "split", "-", given="0 0 1 1\n0 0\n")
        self.assertEqual(lines_of(self.split("")), [])
        with open("/dev/full", "w") as full:
            done = self.call("split", "-", given=ROADS, stdout=full, status=1)
        self.assertIn("cannot write to standard output", done.stderr)


class Cross(CommandTest):
    def cross(self, given, *args):
        return self.call("cross", "-", *args, given=given).stdout

    def test_a_junction_is_one_row(self):
        self.assertEqual(self.cross(ROADS, "--nodes", "--strict", "--name", "id"),
                         'x,y,kind,degree,features,names\n1,0,cross,4,0 2,"w1; 7"\n'
                         '2,0,cross,4,0 2,"w1; 7"\n')
        self.assertEqual(json.loads(self.cross(ROADS, "--nodes", "--count"))["cross"], 2)

    def test_nodes_between_two_files_as_geojson(self):
        Path("other").write_text("LINESTRING (0.5 0, 0.5 5)")
        layer = json.loads(self.cross(ROADS, "other", "--nodes", "--geojson", "--name", "lanes"))
        self.assertEqual((layer["crs"], [node["properties"] for node in layer["features"]]), (CRS, [
            {"kind": "touch", "degree": 3, "features_a": [0], "features_b": [0], "names_a": [-2],
             "names_b": [None]}]))

    def test_a_hit_has_its_names_parts_and_vertices(self):
        wanted = {"name_b": "小道", "part_a": 0, "vertex_a": 1, "part_b": 1, "vertex_b": 1}
        args = "--strict", "--name", "name", "--vertices"
        row, = rows_of(self.cross(ROADS, *args))
        hit, = json.loads(self.cross(ROADS, "--geojson", *args))["features"]
        for key, value in wanted.items():
            self.assertEqual((row[key], hit["properties"][key]), (str(value), value))
        self.assert_refused('the nearest is "name"', "cross", "-", "--name", "NAME", given=ROADS)

    def test_a_jump_across_the_180th_meridian_is_told(self):
        for line, told in [([[179, -16], [-179, -17]], True), ([[-180, -90], [180, -90]], False),
                           ([[179, -16], [180, -17]], False), ([[-179, 0], [179, 500]], False)]:
            done = self.call("split", "-", given={"type": "LineString", "coordinates": line})
            self.assertEqual("180th meridian" in done.stderr, told)
