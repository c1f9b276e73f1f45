// CGAL's box method, with exact predicates and inexact points: its fastest setting.
#include "contenders.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/box_intersection_d.h>

#include <vector>

namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Box = CGAL::Box_intersection_d::Box_with_handle_d<double, 2, const bd_segment *>;

constexpr std::ptrdiff_t cutoff = 3000;

Kernel::Segment_2 converted(const bd_segment *segment) {
    return {{segment->from.x, segment->from.y}, {segment->to.x, segment->to.y}};
}

template <class Visit> void visit_pairs(const bd_segment *segments, size_t count, Visit visit) {
    std::vector<Box> boxes;
    boxes.reserve(count);
    for (size_t i = 0; i < count; i++) {
        boxes.emplace_back(converted(&segments[i]).bbox(), &segments[i]);
    }
    auto test = [&](const Box &a, const Box &b) {
        if (CGAL::do_intersect(converted(a.handle()), converted(b.handle()))) {
            visit(a.handle(), b.handle());
        }
    };
    CGAL::box_self_intersection_d(boxes.begin(), boxes.end(), test, cutoff);
}

} // namespace

uint64_t cgal_count(const bd_segment *segments, size_t count) {
    uint64_t hits = 0;
    visit_pairs(segments, count, [&](const bd_segment *, const bd_segment *) { hits++; });
    return hits;
}

uint64_t cgal_list(const bd_segment *segments, size_t count) {
    struct Hit {
        uint32_t a, b;
        Kernel::Point_2 point;
    };
    std::vector<Hit> hits;
    visit_pairs(segments, count, [&](const bd_segment *a, const bd_segment *b) {
        auto common = CGAL::intersection(converted(a), converted(b));
        const auto *point = common ? boost::get<Kernel::Point_2>(&*common) : nullptr;
        hits.push_back({static_cast<uint32_t>(a - segments), static_cast<uint32_t>(b - segments),
                        point ? *point : converted(a).source()});
    });
    return hits.size();
}
