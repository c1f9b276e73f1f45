/* GeoJSON, WKT, OBJ and scenes. */
#include "segment_files/reading.h"

static uint64_t touches(bd_drawing drawing) {
    bd_crossing_query query = {
        .segments = drawing.segments, .count = drawing.count, .joints = drawing.joints};
    bd_crossing_counts counts;
    assert_ok(bd_count_crossings(&query, &counts, NULL));
    bd_drawing_free(&drawing);
    return counts.touch;
}

TEST(one_park_in_four_formats) {
    static const bd_segment park[] = {{{0, 0}, {4, 0}}, {{4, 0}, {4, 4}},      {{4, 4}, {0, 4}},
                                      {{0, 4}, {0, 0}}, {{-1, 2.5}, {2, 2.5}}, {{2, 2.5}, {2, 4}},
                                      {{1, 0}, {3, 0}}};
    static const char *const paths[] = {SAMPLES "park.geojson", SAMPLES "park.wkt",
                                        SAMPLES "park.obj", SAMPLES "park.json"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        bd_drawing drawing;
        assert_ok(bd_drawing_load(paths[i], NULL, &drawing, NULL));
        assert_int_equal(drawing.format, BD_DRAWING_GEOJSON + i);
        assert_int_equal(drawing.point_count, 1);
        assert_int_equal(drawing.features[3], 0);
        assert_int_equal(drawing.features[4], 2);
        assert_segments(drawing, park, COUNT_OF(park), paths[i]);
        assert_ok(bd_drawing_load(paths[i], NULL, &drawing, NULL));
        assert_int_equal(touches(drawing), 1);
    }
}

TEST(a_triangle_however_it_is_written) {
    static const bd_segment triangle[] = {{{0, 0}, {2, 0}}, {{2, 0}, {0, 3}}, {{0, 3}, {0, 0}}};
    static const char *const texts[] = {
        "LINESTRING (0 0, 0 0, 2 0, 2 0, 0 3, 0 0, 0 0)",
        "# a comment\r\npolygon(\r\n  (0 0,2 0,0 3)\r\n);\r\n",
        "\"SRID=4326;MULTIPOLYGON ZM (((0 0 1 5, 2 0 2 5, 0 3 7 NaN, 0 0 1 5)))\"",
        "LINESTRINGM(0 0 9,2 0 8,0 3 7,0 0 6) POINT EMPTY MULTIPOINT (1 1, (2 2))",
        "{\"coordinates\": [[[0,0],[2,0],[0,3]]], \"type\": \"Polygon\"}",
        "{\"name\": {\"balls\": 1}, \"features\": [{\"geometry\": null, \"type\": \"Feature\"}, "
        "{\"properties\": {\"type\": 7, \"coordinates\": [[5,5],[6,6]]}, \"type\": \"Feature\", "
        "\"geometry\": {\"type\": \"LineString\", \"bbox\": [0,0,2,3], \"coordinates\": "
        "[[0,0,5],[2,0,6],[2,0,9],[0,3,null],[0,0,1,2]]}}], \"type\": \"FeatureCollection\"}",
        "[{\"type\": \"MultiPoint\", \"coordinates\": [[7,7],[8,8]]}, "
        "{\"type\": \"MultiPolygon\", \"coordinates\": [[], [[[0,0],[2,0],[0,3],[0,0]]]]}]",
        "{\"meta\": {\"type\": \"x\"}, \"balls\": [], "
        "\"walls\": [{\"points\": [[0,0],[2,0],[0,3]], \"closed\": true}]}",
        "mtllib a.mtl\nv 0 7 0\nv 2 7 0 1\nv 0 7 3 0.5 0.5 0.5\nf 1/1 2/2 3/3 # a face\n",
        "l 1 2\nl 2 3\nl 3 1\nv 0 0 5\nv 2 0 5\nv 0 3 5\n",
        "v 5 0 0\nv 5 2 0\nv 5 2 0\nv 5 0 3\nv 5 0 0\nl 1 2 3 4 5\n",
        "v 0 1e-8 0\nv 2 -4e-8 0\nv 0 0 3\nf -3 -2 -1\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_segments(parsed(texts[i]), triangle, 3, texts[i]);
        assert_int_equal(touches(parsed(texts[i])), 0);
    }
}

TEST(only_joints_of_one_polyline_are_neighbors) {
    assert_int_equal(touches(parsed("MULTILINESTRING ((0 0, 1 0), (1 0, 1 1))")), 1);
    assert_int_equal(touches(parsed("LINESTRING (0 0, 2 0, 2 2, 1 0)")), 1);
    assert_int_equal(touches(parsed("LINESTRING (0 0, 1 0, 1 1, 0 0, -1 1)")), 2);
    assert_int_equal(touches(parsed("v 0 0 0\nv 1 0 0\nv 1 0 0\nv 1 0 1\nl 1 2\nl 3 4\n")), 1);
    assert_int_equal(touches(parsed("v 0 0 0\nv 1 0 0\nv 0 0 1\nv 1 0 1\nl 1 2\nl 1 3\nl 4 1")), 0);
}

TEST(geometries_in_a_sequence_or_collection_are_features) {
    static const char *const texts[] = {
        "{\"type\": \"Point\", \"coordinates\": [0,0]}\n"
        "{\"type\": \"LineString\", \"coordinates\": [[0,0],[1,1]]}\n",
        "{\"type\": \"GeometryCollection\", \"geometries\": [{\"type\": \"Point\", \"coordinates\":"
        " []}, {\"type\": \"LineString\", \"coordinates\": [[0,0],[1,1]]}]}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        bd_drawing drawing = parsed(texts[i]);
        assert_int_equal(drawing.features[0], 1);
        bd_drawing_free(&drawing);
    }
}

TEST(a_chosen_plane_projects_a_solid) {
    static const char solid[] = "v 1 2 3\nv 4 5 6\nv 4 9 6\nl 1 2 3\n";
    static const bd_segment xz[] = {{{1, 3}, {4, 6}}};
    static const bd_segment yz[] = {{{2, 3}, {5, 6}}, {{5, 6}, {9, 6}}};
    assert_segments(parsed_in(solid, BD_PLANE_XZ), xz, 1, solid);
    assert_segments(parsed_in(solid, BD_PLANE_YZ), yz, 2, solid);
    assert_refusals(BD_DRAWING_AUTO, &(refusal){solid, "--plane"}, 1);
}

TEST(bad_wkt_is_refused_with_its_place) {
    static const refusal cases[] = {
        {"LINESTRING (0 0, 1 1)\r\nLINESTRING (0 0, 1\r\n", "line 2, column 19: expected a number"},
        {"LINESTRING (0 0, 1 1 2 2)", "column 18: a point has too many"},
        {"LINESTRING (0 0 1 1)", "a second point"},
        {"LINESTRING (0 0, 1-1)", "expected a number"},
        {"LINESTRING (0 0, 1 1e999)", "too large"},
        {"POLYGON (0 0, 1 1, 1 0)", "expected \"(\""},
        {"CIRCULARSTRING (0 0, 1 1, 2 0)", "curves"},
        {"POINT (0 0)\nSQUARE (1 1)", "line 2, column 1: expected a geometry"},
    };
    assert_refusals(BD_DRAWING_WKT, cases, COUNT_OF(cases));
}

TEST(bad_geojson_is_refused_with_its_place) {
    static const refusal cases[] = {
        {"{\"type\": \"LineString\",\n\"coordinates\": [[0,0],[1]]}", "line 2, column 23"},
        {"{\"type\": \"LineString\", \"coordinates\": [[0,0]]}", "two positions"},
        {"{\"type\": \"LineString\", \"coordinates\": [[0,0],[],[1,1]]}", "empty"},
        {"{\"type\": \"LineString\", \"coordinates\": [[0,0],[[1,1]]]}", "nested"},
        {"{\"type\": \"Polygon\", \"coordinates\": [[0,0],[1,1]]}", "3 lists deep"},
        {"{\"type\": \"Point\", \"coordinates\": [0,\"1\"]}", "expected a number"},
        {"{\"type\": \"Point\", \"coordinates\": [0,1e999]}", "too large"},
        {"{\"type\": \"Point\", \"coordinates\": [], \"coordinates\": []}", "repeated"},
        {"{\"type\": \"FeatureCollection\"}", "needs \"features\""},
        {"{\"type\": \"Topology\"}", "TopoJSON"},
        {"{\"name\": 1}", "no \"type\""},
        {"{\"type\": \"LineString\",\n\"coordinates\": [[0,0],", "line 2"},
    };
    assert_refusals(BD_DRAWING_AUTO, cases, COUNT_OF(cases));
}

TEST(bad_obj_is_refused_with_its_line) {
    static const refusal cases[] = {
        {"v 0 0 0\nl 1 7\nv 1 0 1\n", "line 2: there is no vertex 7"},
        {"v 0 0 0\nl 0 1\n", "line 2: \"0\""},
        {"v 0 0 0\nl 1 -2\n", "line 2: \"-2\""},
        {"v 0 0 0\nl 1 99999999999999999999\n", "line 2"},
        {"v 0 0 0\nf 1 1\n", "line 2: a face needs three"},
        {"v 0 0,5 0\n", "line 1: \"0,5\""},
        {"v 0\n", "lacks its y"},
        {"cstype bspline\n", "free-form"},
        {"vertex 0 0 0\n", "not an OBJ statement"},
    };
    assert_refusals(BD_DRAWING_OBJ, cases, COUNT_OF(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_park_in_four_formats),
        cmocka_unit_test(a_triangle_however_it_is_written),
        cmocka_unit_test(only_joints_of_one_polyline_are_neighbors),
        cmocka_unit_test(geometries_in_a_sequence_or_collection_are_features),
        cmocka_unit_test(a_chosen_plane_projects_a_solid),
        cmocka_unit_test(bad_wkt_is_refused_with_its_place),
        cmocka_unit_test(bad_geojson_is_refused_with_its_place),
        cmocka_unit_test(bad_obj_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
