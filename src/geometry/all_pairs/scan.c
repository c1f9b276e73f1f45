/* Sweep and prune over bounding boxes, and an estimate of what it would cost. */
#include "geometry/all_pairs/scan.h"

#include "geometry/predicates/pair.h"

/* Pairs pass through each test in batches, so that no branch hangs on a test's outcome. */
enum {
    BATCH = 256
};

typedef struct pair_batch {
    id_pair pairs[BATCH];
    uint32_t count;
} pair_batch;

static void test_batch(crossing_search *search, pair_batch *batch) {
    id_pair *pairs = batch->pairs;
    size_t count = batch->count;
    double separations[BATCH];
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (id_pair){pairs[i].a & ~BOX_CARRIED, pairs[i].b & ~BOX_CARRIED};
        separations[i] = filtered_separation(search_segment(search, pairs[i].a),
                                             search_segment(search, pairs[i].b));
    }
    id_pair undecided[BATCH] = {{0}};
    size_t cross_count = 0, undecided_count = 0;
    for (size_t i = 0; i < count; i++) {
        id_pair pair = pairs[i];
        pairs[cross_count] = undecided[undecided_count] = pair;
        cross_count += separations[i] < 0;
        undecided_count += separations[i] == 0;
    }
    batch->count = 0;
    bd_search_report_crosses(search, pairs, cross_count);
    for (size_t i = 0; i < undecided_count; i++) {
        uint32_t a = undecided[i].a, b = undecided[i].b;
        const bd_segment *first = search_segment(search, a), *second = search_segment(search, b);
        bd_search_report(search, a, b,
                         is_plain_joint(first, second) ? BD_MEET_TOUCH
                                                       : bd_pair_kind(first, second));
    }
}

static inline uint32_t overlap_in_height(const box *a, const box *b) {
    return (uint32_t)(a->bottom <= b->top) & (uint32_t)(b->bottom <= a->top);
}

/* Pairs one box with those from `other` on that begin before it ends. */
static inline void scan_window(crossing_search *search, pair_batch *batch, box own,
                               const box *other) {
    uint32_t count = batch->count;
    for (; other->left <= own.right; other++) {
        batch->pairs[count] = (id_pair){own.id, other->id};
        count += overlap_in_height(&own, other) & ((own.id & other->id) < BOX_CARRIED);
        if (count == BATCH) {
            batch->count = count;
            test_batch(search, batch);
            count = 0;
        }
    }
    batch->count = count;
}

void bd_scan(crossing_search *search, const strip_boxes *boxes) {
    pair_batch batch;
    batch.count = 0;
    const box *a = boxes->sets[0].boxes, *b = boxes->sets[1].boxes;
    if (!search->query.between) {
        for (; a->left != UINT32_MAX && !search->stopped; a++) {
            scan_window(search, &batch, *a, a + 1);
        }
    }
    while (a->left != UINT32_MAX && b->left != UINT32_MAX && !search->stopped) {
        if (a->left <= b->left) {
            scan_window(search, &batch, *a++, b);
        } else {
            scan_window(search, &batch, *b++, a);
        }
    }
    test_batch(search, &batch);
}

/* ---- What a scan would cost ---- */

/* Rough times in nanoseconds. Only their ratios matter, and only for speed. */
enum {
    WINDOW_PAIR_COST = 1,
    BOX_PAIR_COST = 6,
    SWEPT_SEGMENT_COST = 600,
    SWEPT_MEETING_COST = 150,
    BUNDLED_SEGMENT_COST = 1200,
    BUNDLED_MEETING_COST = 60
};

/* Estimated numbers of pairs: that overlap in x, that overlap in y too, and that meet. */
typedef struct workload {
    double window_pairs, box_pairs, meetings;
} workload;

/* How many of the boxes begin before `edge`. */
static uint32_t count_before(const box_list *list, uint32_t edge) {
    uint32_t low = 0, high = list->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (list->boxes[middle].left < edge) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Looks at one box in `stride` of `own`, and at one random box of `other` in its window. */
static void sample(workload *load, const crossing_search *search, const box_list *own,
                   const box_list *other, uint32_t stride) {
    uint64_t seed = 1;
    for (uint32_t block = 0; block < own->count; block += stride) {
        uint32_t size = own->count - block < stride ? own->count - block : stride;
        uint32_t index = block + (uint32_t)(bd_random(&seed) * size);
        const box *a = &own->boxes[index];
        uint32_t first = own == other ? index + 1 : count_before(other, a->left);
        uint32_t window = count_before(other, a->right + 1) - first;
        const box *b = &other->boxes[first + (uint32_t)(bd_random(&seed) * window)];
        double weight = (double)window * size;
        load->window_pairs += weight;
        if (window > 0 && overlap_in_height(a, b)) {
            bd_meet_kind kind = pair_kind(search_segment(search, a->id & ~BOX_CARRIED),
                                          search_segment(search, b->id & ~BOX_CARRIED));
            load->box_pairs += weight;
            load->meetings += kind == BD_MEET_NONE ? 0 : weight;
        }
    }
}

static workload sample_scan(const crossing_search *search, const strip_boxes *boxes,
                            uint32_t stride) {
    const box_list *first = &boxes->sets[0], *second = &boxes->sets[1];
    workload load = {0};
    sample(&load, search, first, search->query.between ? second : first, stride);
    sample(&load, search, second, first, stride);
    return load;
}

static double scan_cost(workload load) {
    return load.window_pairs * WINDOW_PAIR_COST + load.box_pairs * BOX_PAIR_COST;
}

search_method bd_fastest_method(const crossing_search *search, const strip_boxes *boxes) {
    double count = boxes->sets[0].count + boxes->sets[1].count;
    double sweep_cost = count * SWEPT_SEGMENT_COST;
    if (scan_cost(sample_scan(search, boxes, 64)) < sweep_cost / 2) {
        return SEARCH_SCAN;
    }
    workload load = sample_scan(search, boxes, 1);
    workload swept = load;
    for (size_t set = 0; set < 2 && search->query.between; set++) {
        sample(&swept, search, &boxes->sets[set], &boxes->sets[set], 1);
    }
    sweep_cost += swept.meetings * SWEPT_MEETING_COST;
    /* The sweep's time has a bound, so it gives way only for meetings within a set. */
    bool is_tangled =
        (swept.meetings - load.meetings) * SWEPT_MEETING_COST > count * BUNDLED_SEGMENT_COST;
    if (is_tangled) {
        double bundles_cost = count * BUNDLED_SEGMENT_COST + load.meetings * BUNDLED_MEETING_COST;
        return scan_cost(load) < bundles_cost ? SEARCH_SCAN : SEARCH_BUNDLES;
    }
    return scan_cost(load) < sweep_cost ? SEARCH_SCAN : SEARCH_SWEEP;
}
