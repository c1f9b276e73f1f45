/* Rows of numbers, however they were saved. */
#include "segment_files/reading.h"

#include <stdio.h>

static const bd_segment two[] = {{{0, 1}, {2.5, 3}}, {{-1.5, 4}, {5, 600}}};

static void assert_all_read(const char *const *texts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_segments(parsed(texts[i]), two, 2, texts[i]);
    }
}

TEST(separators_and_decimal_marks) {
    static const char *const texts[] = {
        "0,1,2.5,3\n-1.5,4,5,600",
        "0, 1, 2.5, 3\r\n-1.5, 4, +5., 6E2\r\n,,,\r\n\x1a",
        "0;1;2,5;3\r-1,5;4;5;600;;\r",
        "0\t1\t\t2,5\t3\n-1,5\t4\t5\t600\t\n",
        "  0  1 2,5   3\n\n -1,5 \t4 5 600\n",
        "\"0\",\"1\",\"2.5\",\"3\"\n\"-1.5\",\"4\",\"5\",\"600\"\n",
        "0,1,\"2,5\",3\n\"-1,5\",4,5,600\n",
        ",,0,1,2.5,3\n,,-1.5,4,5,600\n",
        "\xef\xbb\xbf\x30,1,2.5\xc2\xa0,3\n\xe2\x88\x92\x31.5,4,5,600\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
}

TEST(headers_name_the_columns) {
    static const char *const texts[] = {
        "id,X1,X2,Y1,Y2,note\n7,0,2.5,1,3,\"a, \"\"b\"\"\nc,1,2,3\"\n8,-1.5,5,4,600\n",
        "x0\tx1\tname\ty0\ty1\n0\t2.5\t\t1\t3\n-1.5\t5\tno 2\t4\t600\n",
        "Start X (m);End X (m);Start Y (m);End Y (m)\n0;2,5;1;3\n-1,5;5;4;600\n",
        "lat1,lon1,lat2,lon2\n1,0,3,2.5\n4,-1.5,600,5\n",
        "x,xend,y,yend\n0,2.5,1,3\n-1.5,5,4,600\n",
        "# x1 x2 y1 y2\n0,2.5,1,3\n-1.5,5,4,600\n",
        "x1 (m) x2 (m) y1 (m) y2 (m)\n0 2.5 1 3\n-1.5 5 4 600\n",
        "x1,y1,x2,y2\nm,m,m,m\n0,1,2.5,3\n-1.5,4,5,600\n",
        "| x1 | y1 | x2 | y2 |\n|--|--|--|--|\n| 0 | 1 | 2.5 | 3 |\n| -1.5 | 4 | 5 | 600 |\n",
        "x1,z1,x2,z2\n0,1,2.5,3\n-1.5,4,5,600\n",
        "x1,y1,z1,x2,y2,z2\n0,9,1,2.5,9,3\n-1.5,9,4,5,9,600\n",
        "x1,y1,z1,x2,y2,z2\n0,1,7,2.5,3,8\n-1.5,4,9,5,600,6\n",
        "name,WKT\na,\"LINESTRING (0 1,2.5 3)\"\nb,\nc,\"LINESTRING (-1.5 4,5 600)\"\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
}

TEST(any_header_is_matched_by_its_x_and_y) {
    static const char *const headers[] = {
        "source_x,target_x,source_y,target_y",
        "始点X,終点X,始点Y,終点Y",
        "xmin,xmax,ymin,ymax",
        "pickup_longitude,dropoff_longitude,pickup_latitude,dropoff_latitude",
        "X (near),X (far),Y (near),Y (far)",
        "p_x_mm,q_x_mm,p_y_mm,q_y_mm",
        "Easting 1,Easting 2,Northing 1,Northing 2",
        "origin_lon,dest_lon,origin_lat,dest_lat",
        "left_x,right_x,left_y,right_y,dx,dy",
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, "%s\n0,2.5,1,3\n-1.5,5,4,600\n", headers[i]);
        assert_segments(parsed(text), two, 2, text);
    }
}

TEST(a_geometry_column_is_found_by_its_content_and_wins) {
#define FIRST "LINESTRING (0 1,2.5 3)"
#define SECOND "MULTILINESTRING ((-1.5 4,5 600))"
    static const struct {
        const char *text;
        uint32_t first_feature;
    } cases[] = {
        {"id,st_astext\n1,\"" FIRST "\"\n2,\"" SECOND "\"\n", 0},
        {"Roads, 2024\nid;形状\n1;\n2;" FIRST "\n3;" SECOND "\n", 1},
        {"1\tSRID=3857;" FIRST "\n2\tSRID=3857;" SECOND "\n", 0},
        {"shape\nSRID=3857;" FIRST "\n" SECOND "\n", 0},
        {"\"" FIRST "\",7\n\"" SECOND "\",8\n", 0},
        {"x1,y1,x2,y2,path\n9,9,8,8,\n9,9,8,8,\"" FIRST "\"\n9,9,8,8,\"" SECOND "\"\n", 1},
        {"note,mid,path\n\"a,\nb\",POINT (1 1),\"" FIRST "\"\n,,\"" SECOND "\"\n", 0},
        {"id|shape\n1|POINT (1 1)\n2|" FIRST "\n3|" SECOND "\n", 1},
        {"box;geom\nPOLYGON ((0 0,1 0,1 1));" FIRST "\n;" SECOND "\n", 0},
        {"x1,y1,x2,y2,geom\n0,1,2.5,3,POINT (1 1)\n-1.5,4,5,600,Polygon (3 sides)\n", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bd_drawing drawing = parsed(cases[i].text);
        assert_true(drawing.count > 0 && drawing.features[0] == cases[i].first_feature);
        assert_segments(drawing, two, 2, cases[i].text);
    }
}

TEST(titles_are_passed_over) {
    static const char *const texts[] = {
        "Level 3 2024\n\n0,1,2.5,3\n-1.5,4,5,600\n",
        "Polygon (draft)\n0,1,2.5,3\n-1.5,4,5,600\n",
        "[draft] \"walls\n0,1,2.5,3\n-1.5,4,5,600\n",
        "Geometry\n0,1,2.5,3\n-1.5,4,5,600\n",
        "Geometry,,,\nx1,y1,x2,y2\n0,1,2.5,3\n-1.5,4,5,600\n",
        "\x95\xc7\x82\xcc\x88\xea\x97\x97\n2024,12,25\nx1,y1,x2,y2\n0,1,2.5,3\n-1.5,4,5,600\n",
        "sep=;\nleft;bottom;right;top\n0;1;2.5;3\n-1.5;4;5;600\n",
    };
    assert_all_read(texts, COUNT_OF(texts));
}

TEST(wide_text_is_read) {
    static const char narrow[] = "x1\ty1\tx2\ty2\r\n0\t1\t2.5\t3\r\n-1.5\t4\t5\t600\r\n";
    char wide[2 * sizeof narrow] = "\xff\xfe";
    for (size_t i = 0; narrow[i]; i++) {
        wide[2 + 2 * i] = narrow[i];
    }
    bd_drawing drawing;
    assert_ok(bd_drawing_parse(wide, sizeof wide, NULL, &drawing, NULL));
    assert_segments(drawing, two, 2, "UTF-16");
}

TEST(a_row_is_a_feature_even_with_no_length) {
    bd_drawing drawing = parsed("title\n0,0,1,1\n\n2,2,2,2\n");
    assert_int_equal(drawing.count, 2);
    assert_int_equal(drawing.features[1], 1);
    assert_null(drawing.joints);
    bd_drawing_free(&drawing);
    assert_segments(parsed(""), NULL, 0, "nothing");
    assert_segments(parsed("x1,y1,x2,y2\n"), NULL, 0, "a header");
}

TEST(a_bad_row_is_refused_with_its_line) {
    static const refusal cases[] = {
        {"0,0,1,1\n\n1,2,3\n", "line 3: expected 4 numbers, but found 3"},
        {"0,0,1,1\n1,2,three,4\n", "line 2: \"three\" in column 3"},
        {"0,0,1,1\n1,2,,4\n", "line 2: column 3 is empty"},
        {"0,0,1,1\n1,2,3,1e999\n", "line 2: 1e999 is too large"},
        {"0,0,1,1\n1,2,3,4,5\n", "line 2: \"5\" is one cell too many"},
        {"0,0,1,1\nTotal\n", "line 2"},
        {"1,2,3\n0,0,1,1\n", "line 1: expected 4"},
        {"1,2,nan,4\n0,0,1,1\n", "line 1: \"nan\""},
        {"nan nan nan nan\n0 0 1 1\n", "line 1: \"nan\""},
        {"wall,0,0,1,1\n", "add a header"},
        {"north wall of the hall,stone,old,high,damp,0,0,1,1\n0,0,1,1\n", "line 1"},
        {"x1,y1,x2,y2\n0,5,1,5,2,5,3,5\n", "decimal commas"},
        {"x1,y1,x2,y2\nNA,NA,NA,NA\n", "line 2"},
        {"x1,y1,x2,id\n0,0,1,1\n", "line 1: the header has no column y2"},
        {"x1,y1,x2,y2,x1\n0,0,1,1,2\n", "two columns are named \"x1\""},
        {"x1,y1,x2,y2,note\n0,0,1,1,\"open\n1,1,2,2,\n", "line 2: a quote is never closed"},
        {"0\t0\t2.5\t1\n0\t0\t1,234\t1\n", "thousands"},
        {"0;0;1.234;1\n0;0;2,5;1\n", "thousands"},
        {"0,0,\"1,234\",1\n", "thousands"},
        {"0;0;1.234,5;1\n", "thousands"},
        {"wkt,id\n\"LINESTRING (0 0,1)\",7\n", "line 2: expected a number"},
        {"x,y,dx,dy\n0,0,1,1\n", "line 1: \"dx\" looks like an offset"},
        {"x1,y1,Delta X,Delta Y\n0,0,1,1\n", "\"Delta X\" looks like an offset"},
        {"lat,lon,lat,lon\ndeg,deg,deg,deg\n0,0,1,1\n", "\"lat\" where x1 would stand"},
        {"id x y r\n0 0 1 1\n", "\"x\" where y1 would stand"},
        {"px,py,qx,qy,rx,ry\n0,0,1,1,2,2\n", "more than 2 points"},
        {"id,shape\n1,NULL\n2,\"LINESTRING (0 0,1 1)\"\n", "line 2: expected a geometry"},
        {"id,shape\n1,0102000020E6100000020000000000000000000000000000000000\n", "WKB"},
        {"SQLite format 3 is a title\nPK\n", "no row of 4 numbers"},
        {"<?xml version=\"1.0\"?>\n<gpx>", "GPX"},
        {"  0\r\nSECTION\r\n  2\r\n", "DXF"},
        {"\x1f\x8b\x08", "gzip"},
        {"Dear reader,\nthis is a letter.\n", "no row of 4 numbers"},
    };
    assert_refusals(BD_DRAWING_AUTO, cases, COUNT_OF(cases));
}

static bd_status take_two_pairs(void *context, bd_segment a, bd_segment b, bd_error *error) {
    int *count = context;
    assert_true(bd_segments_cross(a, b));
    *error = (bd_error){.message = "enough"};
    return ++*count < 2 ? BD_OK : BD_LIMIT;
}

TEST(a_visitor_of_pairs_can_end_the_reading) {
    int count = 0;
    bd_error error;
    assert_int_equal(bd_read_segment_pairs(SAMPLES "pairs.csv", take_two_pairs, &count, &error),
                     BD_LIMIT);
    assert_int_equal(count, 2);
    assert_string_equal(error.message, "line 3: enough");
}

static void keep_notice(void *notice, const char *path, const char *message) {
    (void)path;
    (void)snprintf(notice, 256, "%s", message);
}

TEST(a_row_of_totals_gets_a_notice) {
    static const char *const texts[] = {
        "name,x1,y1,x2,y2\na,0.1,1,2,3\nb,0.2,-1,5,6\n合計,0.3,0,7,9\n\n",
        "name,x1,y1,x2,y2\na,0.1,1,2,3\nb,0.2,-1,5,6\nc,0.3,0,7,8\n", "0,0,1,1\n0,0,1,1\n",
        "0,0,0,0\n0,0,0,0\n0,0,0,0\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char notice[256] = "";
        bd_drawing_options options = {.notify = keep_notice, .context = notice};
        bd_drawing drawing;
        assert_ok(bd_drawing_parse(texts[i], strlen(texts[i]), &options, &drawing, NULL));
        bd_drawing_free(&drawing);
        if (i == 0) {
            assert_contains(notice, "line 4: this last row is the sum of those above");
        } else {
            assert_null(strstr(notice, "sum"));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separators_and_decimal_marks),
        cmocka_unit_test(headers_name_the_columns),
        cmocka_unit_test(any_header_is_matched_by_its_x_and_y),
        cmocka_unit_test(a_geometry_column_is_found_by_its_content_and_wins),
        cmocka_unit_test(titles_are_passed_over),
        cmocka_unit_test(wide_text_is_read),
        cmocka_unit_test(a_row_is_a_feature_even_with_no_length),
        cmocka_unit_test(a_bad_row_is_refused_with_its_line),
        cmocka_unit_test(a_row_of_totals_gets_a_notice),
        cmocka_unit_test(a_visitor_of_pairs_can_end_the_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
