/* The spots and lines on a table's cloth. */
#include "render/scenery/table.h"

#include "look/bounds.h"

#define CHALK ((mesh_material){LAYER_DECALS, render_rgba(0xffffff, 0.4), 0})

static bd_vec2 place_on(bd_bounds bounds, double across, double along) {
    bd_vec2 size = bounds_size(bounds);
    bd_vec2 share = size.x > size.y ? vec2(along, 1 - across) : vec2(across, along);
    return vec2(lerp(bounds.min.x, bounds.max.x, share.x),
                lerp(bounds.min.y, bounds.max.y, share.y));
}

static void build_spot(mesh *m, bd_vec2 at) {
    static const profile_point spot[] = {
        {0, 0, 1, SMOOTH}, {0.003, 0, 1, SMOOTH}, {0.006, 0, 0, SMOOTH}};
    mesh_revolve(m, CHALK, PROFILE(spot), (mesh_arc){at, 0, 360, 10});
}

/* Across the table, at a share of its length. Returns the direction of the table's head. */
static bd_vec2 build_line(mesh *m, bd_bounds bounds, double along, double strength) {
    const profile_point line[] = {
        {-0.004, 0, 0, SMOOTH}, {0, 0, strength, SMOOTH}, {0.004, 0, 0, SMOOTH}};
    bd_vec2 from = place_on(bounds, 0, along), to = place_on(bounds, 1, along);
    bd_vec2 right = vec2_right(vec2_toward(from, to));
    mesh_sweep(m, CHALK, PROFILE(line), (path_frame[]){{from, right}, {to, right}}, 2);
    return right;
}

/* In shares of the length, which is 3.569 m. */
static void build_snooker_marks(mesh *m, bd_bounds bounds) {
    const double baulk = 0.737 / 3.569, strength = 1.6;
    const double spots[] = {baulk, 0.5, 0.75, 1 - 0.324 / 3.569};
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        build_spot(m, place_on(bounds, 0.5, spots[i]));
    }
    bd_vec2 head = build_line(m, bounds, baulk, strength);
    double radius = 0.292 / 3.569 * fmax(bounds_size(bounds).x, bounds_size(bounds).y);
    const profile_point d[] = {{radius - 0.004, 0, 0, SMOOTH},
                               {radius, 0, strength, SMOOTH},
                               {radius + 0.004, 0, 0, SMOOTH}};
    double middle = atan2(head.y, head.x) / DEGREE;
    mesh_revolve(m, CHALK, PROFILE(d),
                 (mesh_arc){place_on(bounds, 0.5, baulk), middle - 90, middle + 90, 36});
}

void table_build_markings(mesh *m, const table_plan *table) {
    const stage_traits *traits = traits_of_stage(table->stage);
    if (traits->has_baulk_line) {
        build_snooker_marks(m, table->bounds);
        return;
    }
    for (int quarter = 1; quarter <= 3; quarter += traits->has_head_string ? 2 : 1) {
        build_spot(m, place_on(table->bounds, 0.5, quarter / 4.0));
    }
    if (traits->has_head_string) {
        build_line(m, table->bounds, 0.25, 0.35);
    }
}
