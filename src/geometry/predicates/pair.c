/* Classifying a pair of segments or lines, and finding what they have in common. */
#include "geometry/predicates/pair.h"

#include "base/error.h"
#include "geometry/predicates/double_double.h"
#include "geometry/predicates/exact.h"
#include "geometry/predicates/line_intersection.h"

static bd_segment in_order(const bd_segment *segment) {
    return point_precedes(segment->to, segment->from) ? (bd_segment){segment->to, segment->from}
                                                      : *segment;
}

/* What two segments of one line have in common. It runs backwards if that is nothing. */
static bd_segment common_piece(const bd_segment *a, const bd_segment *b) {
    bd_segment p = in_order(a);
    bd_segment q = in_order(b);
    return (bd_segment){point_precedes(p.from, q.from) ? q.from : p.from,
                        point_precedes(p.to, q.to) ? p.to : q.to};
}

bd_meet_kind bd_pair_kind(const bd_segment *a, const bd_segment *b) {
    if (!segment_is_finite(a) || !segment_is_finite(b)) {
        return BD_MEET_INVALID;
    }
    int b_from = orientation(a->from, a->to, b->from);
    int b_to = orientation(a->from, a->to, b->to);
    if (b_from * b_to > 0) {
        return BD_MEET_NONE;
    }
    int a_from = orientation(b->from, b->to, a->from);
    int a_to = orientation(b->from, b->to, a->to);
    if (a_from * a_to > 0) {
        return BD_MEET_NONE;
    }
    if (a_from || a_to || b_from || b_to) {
        return a_from && a_to && b_from && b_to ? BD_MEET_CROSS : BD_MEET_TOUCH;
    }
    bd_segment piece = common_piece(a, b);
    if (same_point(piece.from, piece.to)) {
        return BD_MEET_TOUCH;
    }
    return point_precedes(piece.from, piece.to) ? BD_MEET_OVERLAP : BD_MEET_NONE;
}

static bool contains(const bd_segment *segment, bd_vec2 point) {
    bd_segment ordered = in_order(segment);
    return !point_precedes(point, ordered.from) && !point_precedes(ordered.to, point) &&
           orientation(segment->from, segment->to, point) == 0;
}

static bd_vec2 touching_end(const bd_segment *a, const bd_segment *b) {
    if (contains(a, b->from)) {
        return b->from;
    }
    if (contains(a, b->to)) {
        return b->to;
    }
    return contains(b, a->from) ? a->from : a->to;
}

/* (value - from) / (to - from) */
static double share_of_range(double from, double to, double value) {
    if (value == from || value == to) {
        return value == from ? 0 : 1;
    }
    double_double spans = dd_difference((double2){value, to}, (double2){from, from});
    if (spans.low[0] == 0 && spans.low[1] == 0) {
        return spans.high[0] / spans.high[1];
    }
    bd_exact dividend, divisor;
    bd_exact_difference(&dividend, value, from);
    bd_exact_difference(&divisor, to, from);
    return bd_exact_quotient(&dividend, &divisor);
}

/* Of a point that lies on the segment. */
static double position_along(const bd_segment *segment, bd_vec2 point) {
    return segment->from.x != segment->to.x
               ? share_of_range(segment->from.x, segment->to.x, point.x)
               : share_of_range(segment->from.y, segment->to.y, point.y);
}

static bd_vec2 without_negative_zero(bd_vec2 point) {
    return vec2(point.x + 0.0, point.y + 0.0);
}

static bd_meeting contact_of(const bd_segment *a, const bd_segment *b, bd_meet_kind kind) {
    bd_meeting meeting = {.kind = kind};
    if (kind == BD_MEET_TOUCH) {
        meeting.point = meeting.point2 = without_negative_zero(touching_end(a, b));
        meeting.ta = meeting.ta2 = position_along(a, meeting.point);
        meeting.tb = meeting.tb2 = position_along(b, meeting.point);
    } else {
        bd_segment piece = common_piece(a, b);
        meeting.point = without_negative_zero(piece.from);
        meeting.point2 = without_negative_zero(piece.to);
        meeting.ta = position_along(a, piece.from);
        meeting.tb = position_along(b, piece.from);
        meeting.ta2 = position_along(a, piece.to);
        meeting.tb2 = position_along(b, piece.to);
    }
    return meeting;
}

bd_meeting bd_pair_meeting(const bd_segment *a, const bd_segment *b, bd_meet_kind kind) {
    if (kind == BD_MEET_NONE || kind == BD_MEET_INVALID) {
        return (bd_meeting){.kind = kind};
    }
    return kind == BD_MEET_CROSS ? bd_line_intersection(a, b) : contact_of(a, b, kind);
}

bd_meet_kind bd_segments_classify(bd_segment a, bd_segment b) {
    return pair_kind(&a, &b);
}

bool bd_segments_meet(bd_segment a, bd_segment b) {
    bd_meet_kind kind = pair_kind(&a, &b);
    return kind != BD_MEET_NONE && kind != BD_MEET_INVALID;
}

bool bd_segments_cross(bd_segment a, bd_segment b) {
    return pair_kind(&a, &b) == BD_MEET_CROSS;
}

bd_meeting bd_segments_intersect(bd_segment a, bd_segment b) {
    double separation = filtered_separation(&a, &b);
    if (separation > 0) {
        return (bd_meeting){.kind = BD_MEET_NONE};
    }
    return separation < 0 ? bd_line_intersection(&a, &b)
                          : bd_pair_meeting(&a, &b, bd_pair_kind(&a, &b));
}

static bd_status check_line(const bd_segment *line, const char *which, bd_error *error) {
    if (!segment_is_finite(line)) {
        return BD_FAIL(error, BD_INVALID, "the %s line has a coordinate that is not finite", which);
    }
    if (same_point(line->from, line->to)) {
        return BD_FAIL(error, BD_INVALID, "the %s line needs two different points", which);
    }
    return BD_OK;
}

bd_status bd_lines_intersect(bd_segment a, bd_segment b, bd_meeting *meeting, bd_error *error) {
    if (!meeting) {
        return BD_FAIL_NULL(error, "meeting");
    }
    BD_TRY(check_line(&a, "first", error));
    BD_TRY(check_line(&b, "second", error));
    if (filtered_cross_sign(a.from, a.to, b.from, b.to) == 0 &&
        bd_cross_sign(a.from, a.to, b.from, b.to) == 0) {
        bool same = orientation(a.from, a.to, b.from) == 0;
        *meeting = (bd_meeting){.kind = same ? BD_MEET_SAME : BD_MEET_PARALLEL};
        return BD_OK;
    }
    bd_meeting found = bd_line_intersection(&a, &b);
    if (!vec2_is_finite(found.point)) {
        return BD_FAIL(error, BD_LIMIT, "the lines meet beyond the largest double, 1.8e308");
    }
    *meeting = found;
    return BD_OK;
}

const char *bd_meet_kind_name(bd_meet_kind kind) {
    static const char names[][9] = {"none", "cross", "touch", "overlap", "parallel", "same"};
    return (size_t)kind < sizeof names / sizeof names[0] ? names[kind] : "invalid";
}
