/* Checking a preset and handing it to its builder. */
#include "presets/builders.h"

#include "base/error.h"
#include "presets/snooker.h"

static const bd_vec2 pool_sizes[] = {[BD_TABLE_9FT] = {1.27, 2.54},
                                     [BD_TABLE_8FT] = {1.1176, 2.2352},
                                     [BD_TABLE_7FT] = {0.9906, 1.9812}};

static bool is_table(bd_table table) {
    return (size_t)table < sizeof pool_sizes / sizeof *pool_sizes;
}

bd_preset bd_preset_defaults(bd_preset_kind kind) {
    return (bd_preset){
        .kind = kind, .ball_count = kind == BD_PRESET_GALTON ? 400 : 1024, .area_fraction = 0.3};
}

bd_bounds bd_preset_bounds(const bd_preset *preset) {
    if (!preset) {
        return (bd_bounds){{0, 0}, {0, 0}};
    }
    switch (preset->kind) {
    case BD_PRESET_MARBLE:
    case BD_PRESET_CRADLE:
        return (bd_bounds){{-10, -1}, {10, 20}};
    case BD_PRESET_GAS:
        return (bd_bounds){{0, 0}, bd_gas_box(preset)};
    case BD_PRESET_GALTON:
        return bd_galton_bounds(preset);
    case BD_PRESET_EIGHT_BALL:
    case BD_PRESET_NINE_BALL:
        return (bd_bounds){{0, 0}, pool_sizes[is_table(preset->table) ? preset->table : 0]};
    case BD_PRESET_THREE_CUSHION:
        return (bd_bounds){{0, 0}, {1.42, 2.84}};
    case BD_PRESET_SNOOKER:
        return (bd_bounds){{0, 0}, {SNOOKER_WIDTH, SNOOKER_LENGTH}};
    case BD_PRESET_RING:
        return (bd_bounds){{-BD_RING_RADIUS, -BD_RING_RADIUS}, {BD_RING_RADIUS, BD_RING_RADIUS}};
    }
    return (bd_bounds){{0, 0}, {0, 0}};
}

bd_status bd_add_copies(bd_scene *scene, const bd_ball *ball, size_t count, bd_error *error) {
    for (size_t i = 0; i < count; i++) {
        BD_TRY(bd_scene_add_ball(scene, ball, error));
    }
    return BD_OK;
}

static bd_status build(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    if (!is_table(preset->table)) {
        return BD_FAIL(error, BD_INVALID, "there is no table size %d", (int)preset->table);
    }
    switch (preset->kind) {
    case BD_PRESET_MARBLE:
        return bd_build_marble(preset, scene, error);
    case BD_PRESET_CRADLE:
        return bd_build_cradle(scene, error);
    case BD_PRESET_GAS:
        return bd_build_gas(preset, scene, error);
    case BD_PRESET_GALTON:
        return bd_build_galton(preset, scene, error);
    case BD_PRESET_EIGHT_BALL:
    case BD_PRESET_NINE_BALL:
        return bd_build_pool(preset, scene, error);
    case BD_PRESET_THREE_CUSHION:
        return bd_build_three_cushion(preset, scene, error);
    case BD_PRESET_SNOOKER:
        return bd_build_snooker(preset, scene, error);
    case BD_PRESET_RING:
        return bd_build_ring(preset, scene, error);
    }
    return BD_FAIL(error, BD_INVALID, "there is no preset of kind %d", (int)preset->kind);
}

bd_status bd_preset_build(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    if (!preset || !scene) {
        return BD_FAIL_NULL(error, preset ? "scene" : "preset");
    }
    bd_scene made = bd_scene_defaults();
    made.def.allocator = preset->allocator;
    bd_status status = build(preset, &made, error);
    if (status != BD_OK) {
        bd_scene_free(&made);
        return status;
    }
    *scene = made;
    return BD_OK;
}
