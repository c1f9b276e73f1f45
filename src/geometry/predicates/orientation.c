/* The exact sign of a cross product, where the floating-point filter cannot tell it. */
#include "geometry/predicates/orientation.h"

#include "geometry/predicates/double_double.h"
#include "geometry/predicates/exact.h"

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

/* Whether the differences are doubles, of a size that multiplies without underflow or overflow. */
static bool are_exact_and_moderate(double_double differences) {
    double2 size = double2_abs(differences.high);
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
    double_double u = dd_difference((double2){b.x, b.y}, (double2){a.x, a.y});
    double_double v = dd_difference((double2){d.y, d.x}, (double2){c.y, c.x});
    if (are_exact_and_moderate(u) && are_exact_and_moderate(v)) {
        double_double terms = dd_product(u.high, v.high);
        double2 deciding = terms.high[0] != terms.high[1] ? terms.high : terms.low;
        return compare(deciding[0], deciding[1]);
    }
    bd_exact cross;
    bd_exact_cross(&cross, a, b, c, d);
    return cross.sign;
}

int bd_orientation(bd_vec2 a, bd_vec2 b, bd_vec2 c) {
    return orientation(a, b, c);
}
