// CGAL's sweep, which needs exact points.
#include "contenders.h"

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Surface_sweep_2_algorithms.h>

#include <vector>

uint64_t cgal_sweep(const bd_segment *segments, size_t count) {
    using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
    using Point = Kernel::Point_2;
    std::vector<CGAL::Arr_segment_traits_2<Kernel>::Curve_2> curves;
    curves.reserve(count);
    for (const bd_segment *segment = segments; segment < segments + count; segment++) {
        curves.emplace_back(Point(segment->from.x, segment->from.y),
                            Point(segment->to.x, segment->to.y));
    }
    std::vector<Point> points;
    CGAL::compute_intersection_points(curves.begin(), curves.end(), std::back_inserter(points));
    return points.size();
}
