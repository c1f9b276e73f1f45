#include "geometry/orientation.h"

#include "geometry/exact.h"
#include "geometry/wide.h"

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

/* Whether the differences are doubles, of a size that multiplies without underflow or overflow. */
static bool are_plain(wide differences) {
    twin size = twin_abs(differences.high);
    return differences.low[0] == 0 && differences.low[1] == 0 &&
           min_of(size[0], size[1]) > 0x1p-400 && max_of(size[0], size[1]) < 0x1p400;
}

int bd_cross_sign(bd_vec2 a, bd_vec2 b, bd_vec2 c, bd_vec2 d) {
    if (!vec2_is_finite(a) || !vec2_is_finite(b) || !vec2_is_finite(c) || !vec2_is_finite(d)) {
        return 0;
    }
    /* Shared ends and edges along an axis, which fill maps and drawings, need no arithmetic. */
    int left_sign = compare(b.x, a.x) * compare(d.y, c.y);
    int right_sign = compare(b.y, a.y) * compare(d.x, c.x);
    if (left_sign != right_sign || left_sign == 0) {
        return compare(left_sign, right_sign);
    }
    if (same_point(a, c) && same_point(b, d)) {
        return 0;
    }
    wide u = wide_difference((twin){b.x, b.y}, (twin){a.x, a.y});
    wide v = wide_difference((twin){d.y, d.x}, (twin){c.y, c.x});
    if (are_plain(u) && are_plain(v)) {
        wide terms = wide_product(u.high, v.high);
        twin deciding = terms.high[0] != terms.high[1] ? terms.high : terms.low;
        return compare(deciding[0], deciding[1]);
    }
    bd_exact cross;
    bd_exact_cross(&cross, a, b, c, d);
    return cross.sign;
}

int bd_orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c) {
    return orientation(a, b, c);
}
