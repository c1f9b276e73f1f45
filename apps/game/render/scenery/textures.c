/* Value noise, and the textures that are made from it. */
#include "render/scenery/textures.h"

#include "math/vec.h"

#include <stdlib.h>

static double corner_value(int x, int y, int period, uint32_t seed) {
    uint32_t column = (uint32_t)((x % period + period) % period);
    uint32_t row = (uint32_t)((y % period + period) % period);
    uint64_t state = (uint64_t)seed << 48 ^ (uint64_t)row << 24 ^ column;
    return bd_random(&state);
}

double value_noise(double x, double y, int period, uint32_t seed) {
    int column = (int)floor(x);
    int row = (int)floor(y);
    double across = smoothstep(0, 1, x - column);
    double near = lerp(corner_value(column, row, period, seed),
                       corner_value(column + 1, row, period, seed), across);
    double far = lerp(corner_value(column, row + 1, period, seed),
                      corner_value(column + 1, row + 1, period, seed), across);
    return lerp(near, far, smoothstep(0, 1, y - row));
}

/* From -0.5 to 0.5, with `features` of them across the tile. */
static double octave(double u, double v, int features, uint32_t seed) {
    return value_noise(u * features, v * features, features, seed) - 0.5;
}

static double cloth_at(double u, double v) {
    return 0.11 * octave(u, v, 256, 1) + 0.05 * octave(u, v, 96, 2) + 0.018 * octave(u, v, 32, 3);
}

/* Growth rings, cut at a slant, and fine pores along them. */
static double wood_at(double u, double v) {
    double rings = 11 * v + 2.6 * octave(u, v, 3, 4) + 0.35 * octave(u, v, 8, 5);
    double into_ring = rings - floor(rings);
    double late_wood = smoothstep(0.35, 0.85, into_ring) * (1 - smoothstep(0.85, 1, into_ring));
    double pores = value_noise(u * 16, v * 128, 16, 6) - 0.5;
    double streaks = value_noise(u * 4, v * 40, 4, 7) - 0.5;
    return 0.06 - 0.19 * late_wood + 0.12 * pores + 0.1 * streaks + 0.22 * octave(u, v, 2, 8);
}

static double pale_wood_at(double u, double v) {
    return 0.4 * wood_at(u, v);
}

/* Eight ribs of fine rushes. */
static double tatami_at(double u, double v) {
    double rib = floor(8 * v);
    double across = 2 * (8 * v - rib) - 1;
    double rushes = value_noise(u * 128 + rib * 0.5, rib, 128, 14) - 0.5;
    double streaks = value_noise(u * 64, v * 2, 2, 15) + value_noise(u * 32, 0, 32, 16) - 1;
    return 0.04 - 0.2 * across * across * across * across + 0.16 * rushes + 0.05 * streaks;
}

/* Seigaiha: rows of fans, each over the ones above it. */
static double waves_at(double u, double v) {
    for (int row = (int)(4 * v) - 2;; row++) {
        double x = u - row / 2.0;
        double away = 2 * hypot(x - round(x), v - row / 4.0);
        if (away < 1) {
            return 0.13 * (smoothstep(0.55, 0.95, cos(away * 4 * 360 * DEGREE + 0.9)) - 0.25) +
                   0.05 * (away - 0.7);
        }
    }
}

static double earth_at(double u, double v) {
    /* The difference of two nearby heights is the slope toward the sun. */
    const double step = 1.0 / 512;
    double clods = octave(u + step, v, 40, 9) - octave(u - step, v, 40, 9);
    return 0.13 * octave(u, v, 512, 10) + 0.08 * octave(u, v, 170, 11) + 0.12 * clods +
           0.04 * octave(u, v, 14, 12);
}

static void scatter_grit(uint8_t *pixels, int size) {
    const int stones = 520;
    uint64_t seed = 13;
    for (int i = 0; i < stones; i++) {
        bd_vec2 center;
        center.x = size * (1 + bd_random(&seed));
        center.y = size * (1 + bd_random(&seed));
        double radius = 0.8 + 2.4 * pow(bd_random(&seed), 5);
        double tone = lerp(85, 175, bd_random(&seed));
        for (int y = (int)center.y - 6; y <= (int)center.y + 6; y++) {
            for (int x = (int)center.x - 6; x <= (int)center.x + 6; x++) {
                uint8_t *pixel = &pixels[y % size * size + x % size];
                bd_vec2 p = vec2_sub((bd_vec2){x, y}, center);
                double shadow =
                    clamp(radius + 0.7 - hypot(p.x - radius / 2, p.y - radius / 4), 0, 1);
                double stone = clamp(radius + 0.5 - vec2_length(p), 0, 1);
                *pixel = (uint8_t)lerp(*pixel * (1 - 0.4 * shadow), tone - 22 * p.x / (radius + 1),
                                       stone);
            }
        }
    }
}

uint8_t *texture_make(texture_kind kind, int *size) {
    static double (*const patterns[TEXTURE_COUNT])(double u, double v) = {
        [TEXTURE_CLOTH] = cloth_at,         [TEXTURE_WOOD] = wood_at,
        [TEXTURE_PALE_WOOD] = pale_wood_at, [TEXTURE_EARTH] = earth_at,
        [TEXTURE_TATAMI] = tatami_at,       [TEXTURE_WAVES] = waves_at};
    int side = kind == TEXTURE_EARTH ? 512 : 256;
    uint8_t *pixels = calloc((size_t)side, (size_t)side);
    if (!pixels) {
        return NULL;
    }
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double value = patterns[kind]((double)x / side, (double)y / side);
            pixels[y * side + x] = (uint8_t)clamp(128 + 255 * value, 0, 255);
        }
    }
    if (kind == TEXTURE_EARTH) {
        scatter_grit(pixels, side);
    }
    *size = side;
    return pixels;
}
