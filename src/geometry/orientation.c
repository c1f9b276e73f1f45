#include "geometry/orientation.h"

#include "geometry/exact.h"
#include "geometry/wide.h"

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

/* Whether a difference is one double, of a size that multiplies without underflow or overflow. */
static bool is_plain(wide difference) {
    return difference.low == 0 && fabs(difference.high) > 0x1p-400 &&
           fabs(difference.high) < 0x1p400;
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
    wide ux = wide_difference(b.x, a.x), uy = wide_difference(b.y, a.y);
    wide vx = wide_difference(d.x, c.x), vy = wide_difference(d.y, c.y);
    if (is_plain(ux) && is_plain(uy) && is_plain(vx) && is_plain(vy)) {
        wide left = wide_product(ux.high, vy.high);
        wide right = wide_product(uy.high, vx.high);
        return left.high != right.high ? compare(left.high, right.high)
                                       : compare(left.low, right.low);
    }
    bd_exact cross;
    bd_exact_cross(&cross, a, b, c, d);
    return cross.sign;
}

int bd_orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c) {
    return orientation(a, b, c);
}
