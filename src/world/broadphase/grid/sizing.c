/* Choosing the size of the cells from a sample of the balls. */
#include "world/broadphase/grid/sizing.h"

#include "math/random.h"
#include "math/select.h"
#include "world/bodies/periodic.h"

enum {
    SAMPLE_SIZE = 63,
    CROWDING_SAMPLES = 9,
    NEIGHBORS = 12,          /* whose distance tells how crowded a ball is */
    MOST_CELLS_PER_BALL = 12 /* with more, the grid is hashed */
};

/* With fewer, balls change cell more often. With more, the scan needs more than its usual vectors.
 */
#define BALLS_PER_CELL 0.75

#define MOST_CELLS_A_SIDE 0x1p30

/* Where most balls are, and how large. */
typedef struct census {
    box area;
    size_t count; /* in that area */
    double median_radius;
    size_t sample_size;
    bd_vec2 sample[SAMPLE_SIZE];
} census;

static bool is_in_play(const body_set *balls, size_t ball) {
    return balls->bodies.items[ball].place != OUT_OF_PLAY;
}

static bd_vec2 center_of(const body_set *balls, size_t ball, double now) {
    return body_path(balls, (uint32_t)ball, now).position;
}

/* A sample's quantiles set aside the strays, which would make a grid huge and empty. */
static census take_census(bd_vec2 period, const body_set *balls, double now, size_t in_play) {
    double xs[SAMPLE_SIZE] = {0};
    double ys[SAMPLE_SIZE] = {0};
    double radii[SAMPLE_SIZE] = {0};
    census found = {.area = {{0, 0}, period}, .count = in_play};
    size_t count = 0;
    size_t stride = in_play / SAMPLE_SIZE + 1;
    size_t next = 0;
    for (size_t ball = 0, seen = 0; ball < balls->bodies.count && count < SAMPLE_SIZE; ball++) {
        if (is_in_play(balls, ball) && seen++ == next) {
            found.sample[count] = center_of(balls, ball, now);
            insert_sorted(xs, count, center_of(balls, ball, now).x);
            insert_sorted(ys, count, center_of(balls, ball, now).y);
            insert_sorted(radii, count++, balls->bodies.items[ball].radius);
            next = count * stride + (size_t)(mix_bits(count) % stride);
        }
    }
    found.median_radius = radii[count / 2];
    found.sample_size = count;
    if (is_periodic(period)) {
        return found;
    }
    size_t tail = count / 16;
    box core = {{xs[tail], ys[tail]}, {xs[count - 1 - tail], ys[count - 1 - tail]}};
    box near = box_grown(core, box_extent(core));
    found.area = core;
    found.count = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        box point = {center_of(balls, ball, now), center_of(balls, ball, now)};
        if (is_in_play(balls, ball) && boxes_meet(point, near)) {
            found.area = box_union(found.area, point);
            found.count++;
        }
    }
    return found;
}

/* The size of cell for balls that are spread evenly over their area. */
static double even_size(const census *most) {
    bd_vec2 span = vec2_sub(most->area.high, most->area.low);
    double count = (double)most->count + 1;
    return max_of(sqrt(span.x * span.y * BALLS_PER_CELL / count), vec2_l1_norm(span) / count);
}

/* Likewise for balls that are bunched up, from how near a few of them have their neighbors. */
static double bunched_size(const census *most, const body_set *balls, double now) {
    double squares[CROWDING_SAMPLES][NEIGHBORS + 1];
    bd_vec2 samples[CROWDING_SAMPLES];
    for (size_t i = 0; i < CROWDING_SAMPLES; i++) {
        samples[i] = most->sample[(2 * i + 1) * most->sample_size / CROWDING_SAMPLES / 2];
        for (size_t k = 0; k <= NEIGHBORS; k++) {
            squares[i][k] = INFINITY;
        }
    }
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        bd_vec2 center = center_of(balls, ball, now);
        for (size_t i = 0; i < CROWDING_SAMPLES && is_in_play(balls, ball); i++) {
            bd_vec2 way = vec2_sub(center, samples[i]);
            if (vec2_dot(way, way) < squares[i][NEIGHBORS]) {
                insert_sorted(squares[i], NEIGHBORS, vec2_dot(way, way));
            }
        }
    }
    double farthest[CROWDING_SAMPLES];
    for (size_t i = 0; i < CROWDING_SAMPLES; i++) {
        insert_sorted(farthest, i, squares[i][NEIGHBORS]);
    }
    return sqrt(3.14 * farthest[CROWDING_SAMPLES / 3] / NEIGHBORS * BALLS_PER_CELL);
}

/* Cells grow to take in the larger balls, as far as that costs less than the tree would. */
static double largest_to_file(const body_set *balls, const census *most, double size) {
    double most_radius = max_of(3 * most->median_radius, 1.25 * size);
    double largest = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        double radius = balls->bodies.items[ball].radius;
        largest =
            is_in_play(balls, ball) && radius <= most_radius ? max_of(largest, radius) : largest;
    }
    return largest;
}

/* Sets the grid's dimensions, and returns how many cells it needs: 0 if no grid fits. */
static size_t lay_out(cell_grid *grid, const census *most, double size, bool growing) {
    bd_vec2 span = vec2_sub(most->area.high, most->area.low);
    double rounding = 0x1p-46 * (vec2_l1_norm(most->area.low) + vec2_l1_norm(most->area.high));
    size = max_of(size, 2 * grid->largest_radius * (1 + CELL_SLACK) + rounding);
    size = max_of(
        size, max_of(rounding / CELL_SLACK / 8, 2 * box_extent(most->area) / MOST_CELLS_A_SIDE));
    bd_vec2 cells = {floor(span.x / size), floor(span.y / size)};
    if (is_periodic(grid->period)) {
        cells = vec2(max_of(cells.x, 1), max_of(cells.y, 1));
        grid->origin = vec2(0, 0);
        grid->cell_size = vec2(span.x / cells.x, span.y / cells.y);
    } else {
        double share = growing ? 0.15 : 0.02;
        bd_vec2 margin = {2 + floor(share * cells.x), 2 + floor(share * cells.y)};
        grid->origin = vec2_add_scaled(most->area.low, margin, -size);
        grid->cell_size = vec2(size, size);
        cells = vec2(cells.x + 2 * margin.x + 1, cells.y + 2 * margin.y + 1);
    }
    if (!(max_of(cells.x, cells.y) <= MOST_CELLS_A_SIDE)) {
        return 0;
    }
    grid->columns = (uint32_t)cells.x;
    grid->rows = (uint32_t)cells.y;
    grid->hashed =
        cells.x * cells.y > min_of(MOST_CELLS_PER_BALL * (double)most->count + 64, 0x1p29);
    size_t count = 64;
    while (count < 3 * most->count) {
        count *= 2;
    }
    return grid->hashed ? count : (size_t)grid->columns * grid->rows;
}

/* Returns how many balls found their cell full. Those that do not fit the grid stay unfiled. */
static size_t fill(cell_grid *grid, body_set *balls, double now) {
    size_t chained = 0;
    for (uint32_t ball = 0; ball < balls->bodies.count; ball++) {
        cell_spot spot;
        if (is_in_play(balls, ball) && bd_grid_find_spot(grid, center_of(balls, ball, now),
                                                         balls->bodies.items[ball].radius, &spot)) {
            bd_grid_insert(grid, balls, ball, spot);
            chained += is_chained(&grid->cells.items[cell_index(grid, spot)]);
        }
    }
    return chained;
}

static void empty(cell_grid *grid, body_set *balls) {
    grid->cells.count = 0;
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        balls->bodies.items[ball].place = is_in_play(balls, ball) ? UNFILED : OUT_OF_PLAY;
    }
}

bool bd_grid_build(cell_grid *grid, body_set *balls, double now, size_t in_play, bool growing,
                   const bd_allocator *allocator) {
    census most = take_census(grid->period, balls, now, in_play);
    double size = even_size(&most);
    /* First as if they were spread evenly, then as they are bunched, and then for the small alone.
     */
    for (int attempt = 0; attempt < 3; attempt++) {
        size = attempt == 1 ? min_of(size, bunched_size(&most, balls, now)) : size;
        census fitted = most;
        fitted.median_radius *= attempt == 2 ? 0.5 : 1;
        grid->largest_radius = largest_to_file(balls, &fitted, attempt == 2 ? 0.4 * size : size);
        size_t count = lay_out(grid, &most, size, growing);
        if (count == 0) {
            continue;
        }
        if (!bd_grid_clear(grid, count, balls->bodies.count, allocator)) {
            return false;
        }
        static const double most_chained[3] = {0.125, 0.4, 0.75};
        if ((double)fill(grid, balls, now) <= most_chained[attempt] * (double)in_play) {
            break;
        }
        empty(grid, balls);
    }
    return true;
}
