#include "geometry/search.h"

#include "geometry/pair.h"

static bool are_neighbors(const bd_crossing_query *query, uint32_t a, uint32_t b) {
    if (!query->joints || query->between) {
        return false;
    }
    bd_joints p = query->joints[a], q = query->joints[b];
    return p.from == q.from || p.from == q.to || p.to == q.from || p.to == q.to;
}

void bd_search_report(crossing_search *search, uint32_t a, uint32_t b, bd_meet_kind kind) {
    const bd_crossing_query *query = &search->query;
    if (search->stopped || kind == BD_MEET_NONE || (query->strict && kind != BD_MEET_CROSS) ||
        (kind == BD_MEET_TOUCH && are_neighbors(query, a, b))) {
        return;
    }
    search->counts[kind]++;
    if (!search->visit) {
        return;
    }
    uint32_t first = a < b ? a : b;
    uint32_t second = a < b ? b : a;
    bd_crossing crossing;
    crossing.a = first;
    crossing.b = query->between ? second - query->count : second;
    if (query->kinds_only) {
        crossing.meeting = (bd_meeting){.kind = kind};
    } else {
        bd_pair_meeting(search_segment(search, first), search_segment(search, second), kind,
                        &crossing.meeting);
    }
    search->stopped = !search->visit(search->context, &crossing);
}
