/* The pairs that meet, as counts, CSV or GeoJSON. */
#include "cross.h"

static void put_count_after(bd_output *output, const char *text, uint64_t count) {
    bd_put(output, text);
    bd_put_count(output, count);
}

static void put_number_after(bd_output *output, const char *text, double number) {
    bd_put(output, text);
    bd_put_number(output, number);
}

void put_counts(bd_output *output, const survey *survey) {
    size_t segments = survey->drawings[0].count + survey->drawings[1].count;
    put_count_after(output, "{\"segments\": ", segments);
    put_count_after(output, ", \"cross\": ", survey->counts.cross);
    put_count_after(output, ", \"touch\": ", survey->counts.touch);
    put_count_after(output, ", \"overlap\": ", survey->counts.overlap);
    bd_put(output, "}\n");
}

static uint32_t second_feature(const survey *survey, size_t b) {
    return survey->drawings[survey->file_count - 1].features[b];
}

void put_csv(bd_output *output, const survey *survey) {
    bd_put(output, "a,b,kind,x,y,x2,y2,ta,tb,feature_a,feature_b\n");
    for (size_t i = 0; i < survey->pair_count && !output->failure; i++) {
        bd_crossing crossing = crossing_at(survey, i);
        const bd_meeting *meeting = &crossing.meeting;
        bd_put_count(output, crossing.a);
        put_count_after(output, ",", crossing.b);
        bd_put_char(output, ',');
        bd_put(output, bd_meet_kind_name(meeting->kind));
        put_number_after(output, ",", meeting->point.x);
        put_number_after(output, ",", meeting->point.y);
        if (meeting->kind == BD_MEET_OVERLAP) {
            put_number_after(output, ",", meeting->point2.x);
            put_number_after(output, ",", meeting->point2.y);
        } else {
            bd_put(output, ",,");
        }
        put_number_after(output, ",", meeting->ta);
        put_number_after(output, ",", meeting->tb);
        put_count_after(output, ",", survey->drawings[0].features[crossing.a]);
        put_count_after(output, ",", second_feature(survey, crossing.b));
        bd_put_char(output, '\n');
    }
}

static void put_position(bd_output *output, const char *before, bd_vec2 point) {
    bd_put(output, before);
    put_number_after(output, "[", point.x);
    put_number_after(output, ", ", point.y);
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

void put_geojson(bd_output *output, const survey *survey) {
    bd_put(output, "{\"type\": \"FeatureCollection\", \"features\": [");
    for (size_t i = 0; i < survey->pair_count && !output->failure; i++) {
        bd_crossing crossing = crossing_at(survey, i);
        bd_put(output, i > 0 ? ",\n" : "\n");
        bd_put(output, "{\"type\": \"Feature\", \"geometry\": ");
        put_geometry(output, &crossing.meeting);
        put_count_after(output, ", \"properties\": {\"a\": ", crossing.a);
        put_count_after(output, ", \"b\": ", crossing.b);
        bd_put(output, ", \"kind\": \"");
        bd_put(output, bd_meet_kind_name(crossing.meeting.kind));
        put_number_after(output, "\", \"ta\": ", crossing.meeting.ta);
        put_number_after(output, ", \"tb\": ", crossing.meeting.tb);
        put_count_after(output, ", \"feature_a\": ", survey->drawings[0].features[crossing.a]);
        put_count_after(output, ", \"feature_b\": ", second_feature(survey, crossing.b));
        bd_put(output, "}}");
    }
    bd_put(output, "\n]}\n");
}
