/* Filtering, counting and handing out the pairs that a search finds. */
#include "geometry/all_pairs/search.h"

#include "geometry/predicates/line_intersection.h"
#include "geometry/predicates/pair.h"

static bool are_neighbors(const bd_crossing_query *query, uint32_t a, uint32_t b) {
    if (!query->joints || query->between) {
        return false;
    }
    bd_joints p = query->joints[a], q = query->joints[b];
    return p.from == q.from || p.from == q.to || p.to == q.from || p.to == q.to;
}

static inline void visit(crossing_search *search, id_pair pair, bd_meet_kind kind) {
    const bd_crossing_query *query = &search->query;
    uint32_t first = pair.a < pair.b ? pair.a : pair.b;
    uint32_t second = pair.a < pair.b ? pair.b : pair.a;
    const bd_segment *a = search_segment(search, first), *b = search_segment(search, second);
    bd_crossing crossing = {first, query->between ? second - query->count : second,
                            query->kinds_only       ? (bd_meeting){.kind = kind}
                            : kind == BD_MEET_CROSS ? bd_line_intersection(a, b)
                                                    : bd_pair_meeting(a, b, kind)};
    search->stopped = !search->visit(search->context, &crossing);
}

void bd_search_report(crossing_search *search, uint32_t a, uint32_t b, bd_meet_kind kind) {
    const bd_crossing_query *query = &search->query;
    if (search->stopped || kind == BD_MEET_NONE || (query->strict && kind != BD_MEET_CROSS) ||
        (kind == BD_MEET_TOUCH && are_neighbors(query, a, b))) {
        return;
    }
    search->counts[kind]++;
    if (search->visit) {
        visit(search, (id_pair){a, b}, kind);
    }
}

void bd_search_report_crosses(crossing_search *search, const id_pair *pairs, size_t count) {
    search->counts[BD_MEET_CROSS] += count;
    for (size_t i = 0; search->visit && i < count && !search->stopped; i++) {
        visit(search, pairs[i], BD_MEET_CROSS);
    }
}
