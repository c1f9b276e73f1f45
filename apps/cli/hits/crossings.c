/* The pairs that meet, as counts, CSV or GeoJSON. */
#include "hits/crossings.h"

#include "textio/escape.h"

void put_counts(bd_output *output, const crossing_list *list, bd_crossing_counts counts) {
    size_t segments = list->drawings[0].count + list->drawings[1].count;
    bd_put_count_after(output, "{\"segments\": ", segments);
    bd_put_count_after(output, ", \"cross\": ", counts.cross);
    bd_put_count_after(output, ", \"touch\": ", counts.touch);
    bd_put_count_after(output, ", \"overlap\": ", counts.overlap);
    bd_put(output, "}\n");
}

static uint32_t second_feature(const crossing_list *list, size_t b) {
    return list->drawings[list->file_count - 1].features[b];
}

bd_property name_of(const listing *listing, const bd_drawing *drawing, size_t segment) {
    const bd_property *name =
        bd_feature_property(&drawing->details->features[drawing->features[segment]], listing->name);
    return name ? *name : (bd_property){listing->name, "null", ""};
}

static void put_key(bd_output *output, const listing *listing, const char *key, size_t side) {
    if (listing->geojson) {
        bd_put_format(output, ", \"%s_%c\": ", key, "ab"[side]);
    } else {
        bd_put_char(output, ',');
    }
}

/* The columns that only options bring. */
static void put_details(bd_output *output, const crossing_list *list, const listing *listing,
                        const bd_crossing *crossing) {
    const bd_drawing *drawings[] = {&list->drawings[0], &list->drawings[list->file_count - 1]};
    const size_t segments[] = {crossing->a, crossing->b};
    for (size_t side = 0; listing->name && side < 2; side++) {
        bd_property name = name_of(listing, drawings[side], segments[side]);
        put_key(output, listing, "name", side);
        if (listing->geojson || name.json[0] == '-') { /* a number is no formula */
            bd_put(output, name.json);
        } else {
            bd_put_csv_text(output, name.text);
        }
    }
    for (size_t side = 0; listing->vertices && side < 2; side++) {
        const bd_segment_details *details = &drawings[side]->details->segments[segments[side]];
        put_key(output, listing, "part", side);
        bd_put_count(output, details->part);
        put_key(output, listing, "vertex", side);
        bd_put_count(output, details->vertex);
    }
}

static void put_csv(bd_output *output, const crossing_list *list, const listing *listing) {
    bd_put_format(output, "a,b,kind,x,y,x2,y2,ta,tb,feature_a,feature_b%s%s\n",
                  listing->name ? ",name_a,name_b" : "",
                  listing->vertices ? ",part_a,vertex_a,part_b,vertex_b" : "");
    for (size_t i = 0; i < list->pair_count && !output->failure; i++) {
        bd_crossing crossing = crossing_at(list, i);
        const bd_meeting *meeting = &crossing.meeting;
        bd_put_count(output, crossing.a);
        bd_put_count_after(output, ",", crossing.b);
        bd_put_char(output, ',');
        bd_put(output, bd_meet_kind_name(meeting->kind));
        bd_put_number_after(output, ",", meeting->point.x);
        bd_put_number_after(output, ",", meeting->point.y);
        if (meeting->kind == BD_MEET_OVERLAP) {
            bd_put_number_after(output, ",", meeting->point2.x);
            bd_put_number_after(output, ",", meeting->point2.y);
        } else {
            bd_put(output, ",,");
        }
        bd_put_number_after(output, ",", meeting->ta);
        bd_put_number_after(output, ",", meeting->tb);
        bd_put_count_after(output, ",", list->drawings[0].features[crossing.a]);
        bd_put_count_after(output, ",", second_feature(list, crossing.b));
        put_details(output, list, listing, &crossing);
        bd_put_char(output, '\n');
    }
}

static void put_position(bd_output *output, const char *before, bd_vec2 point) {
    bd_put(output, before);
    bd_put_number_after(output, "[", point.x);
    bd_put_number_after(output, ", ", point.y);
    bd_put_char(output, ']');
}

static void put_geometry(bd_output *output, const bd_meeting *meeting) {
    if (meeting->kind == BD_MEET_OVERLAP) {
        put_position(output, "{\"type\": \"LineString\", \"coordinates\": [", meeting->point);
        put_position(output, ", ", meeting->point2);
        bd_put_char(output, ']');
    } else {
        put_position(output, "{\"type\": \"Point\", \"coordinates\": ", meeting->point);
    }
    bd_put_char(output, '}');
}

void open_collection(bd_output *output, const crossing_list *list) {
    const char *crs = list->drawings[0].crs ? list->drawings[0].crs : list->drawings[1].crs;
    bd_put(output, "{\"type\": \"FeatureCollection\", ");
    if (crs) {
        bd_put_format(output, "\"crs\": %s, ", crs);
    }
    bd_put(output, "\"features\": [");
}

static void put_geojson(bd_output *output, const crossing_list *list, const listing *listing) {
    open_collection(output, list);
    for (size_t i = 0; i < list->pair_count && !output->failure; i++) {
        bd_crossing crossing = crossing_at(list, i);
        bd_put(output, i > 0 ? ",\n" : "\n");
        bd_put(output, "{\"type\": \"Feature\", \"geometry\": ");
        put_geometry(output, &crossing.meeting);
        bd_put_count_after(output, ", \"properties\": {\"a\": ", crossing.a);
        bd_put_count_after(output, ", \"b\": ", crossing.b);
        bd_put(output, ", \"kind\": \"");
        bd_put(output, bd_meet_kind_name(crossing.meeting.kind));
        bd_put_number_after(output, "\", \"ta\": ", crossing.meeting.ta);
        bd_put_number_after(output, ", \"tb\": ", crossing.meeting.tb);
        bd_put_count_after(output, ", \"feature_a\": ", list->drawings[0].features[crossing.a]);
        bd_put_count_after(output, ", \"feature_b\": ", second_feature(list, crossing.b));
        put_details(output, list, listing, &crossing);
        bd_put(output, "}}");
    }
    bd_put(output, "\n]}\n");
}

void put_crossings(bd_output *output, const crossing_list *list, const listing *listing) {
    if (listing->count) {
        put_counts(output, list, list->counts);
    } else {
        (listing->geojson ? put_geojson : put_csv)(output, list, listing);
    }
}
