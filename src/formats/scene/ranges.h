/* The values that the numbers in a scene file may have. */
#ifndef BD_FORMATS_SCENE_RANGES_H
#define BD_FORMATS_SCENE_RANGES_H

#include "formats/scene/fields.h"

#include <bidama/world.h>

#include <float.h>

#define TEXT_OF(value) #value
#define TEXT(macro) TEXT_OF(macro)
#define WITHIN(limit)                                                                              \
    { -(limit), limit, .is_limit = true, .words = "within the limit of " TEXT(limit) " either way" }
#define UP_TO(limit)                                                                               \
    { 0, limit, .is_limit = true, .words = "from 0 to the limit of " TEXT(limit) }

static const bd_range size_range = {BD_MIN_SIZE, BD_MAX_SIZE, .is_limit = true,
                                    .words = "positive, within the limits of 1e-30 and 1e30"};
static const bd_range clock_reading_range = WITHIN(BD_MAX_TIME);
static const bd_range extent_range = {0, BD_MAX_COORDINATE, .above = true, .is_limit = true,
                                      .words =
                                          "positive, up to the limit of " TEXT(BD_MAX_COORDINATE)};

static const bd_range coordinate_range = WITHIN(BD_MAX_COORDINATE);
static const bd_range speed_range = WITHIN(BD_MAX_SPEED);
static const bd_range forward_speed_range = UP_TO(BD_MAX_SPEED);
static const bd_range coefficient_range = UP_TO(BD_MAX_SIZE);
static const bd_range rate_range = UP_TO(BD_MAX_RATE);
static const bd_range acceleration_range = WITHIN(BD_MAX_GRAVITY);
static const bd_range finite_range = {-DBL_MAX, DBL_MAX, .words = "small enough for a double"};
static const bd_range fraction_range = {0, 1, .words = "from 0 to 1"};
static const bd_range nose_height_range = {0, 2, .above = true, .below = true,
                                           .words = "above 0 and below 2"};
static const bd_range offset_range = {-1, 1, .above = true, .below = true,
                                      .words = "between -1 and 1"};
static const bd_range elevation_range = {0, 90, .below = true, .words = "from 0 to below 90"};
static const bd_range item_index_range = {0, INT32_MAX, .whole = true,
                                          .words = "an index: 0, 1, 2, ..."};
static const bd_range length_range = UP_TO(BD_MAX_COORDINATE);
static const bd_range duration_range = {0, BD_MAX_TIME, .above = true, .is_limit = true,
                                        .words = "positive, up to the limit of " TEXT(BD_MAX_TIME)};
static const bd_range speed_limit_range = {0, BD_MAX_SPEED, .above = true, .is_limit = true,
                                           .words =
                                               "positive, up to the limit of " TEXT(BD_MAX_SPEED)};
static const bd_range layer_range = {0, 31, .whole = true, .words = "a layer: 0, 1, ... 31"};

#endif
