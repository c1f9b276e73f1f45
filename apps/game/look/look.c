/* The colors of pool balls, carom balls and marbles, and how a ball drops into a pocket. */
#include "look/look.h"

#include "look/bounds.h"

#define IVORY 0xf7f3e6

render_look look_of_pool_ball(int number) {
    static const uint32_t colors[] = {0xf7bd0f, 0x1247c4, 0xd8201c, 0x5c2a9d,
                                      0xf76e12, 0x00552b, 0x7f1d1f, 0x141417};
    if (number < 1 || number > 15) {
        return (render_look){FINISH_DOTTED, render_rgb(IVORY), 0};
    }
    return (render_look){number > 8 ? FINISH_STRIPED : FINISH_SOLID,
                         render_rgb(colors[(number - 1) % 8]), number};
}

render_look look_of_carom_ball(int index) {
    static const uint32_t colors[] = {IVORY, 0xf7c21a, 0xcf1a1a};
    return (render_look){FINISH_DOTTED, render_rgb(colors[(unsigned)index % 3]), 0};
}

render_look look_of_snooker_ball(size_t index) {
    static const uint32_t colors[] = {0xc8141c, 0xf7cd1a, 0x045c34, 0x7d451c,
                                      0x1447c8, 0xf78fa7, 0x141417};
    return index == 0
               ? look_of_pool_ball(0)
               : (render_look){FINISH_PLAIN,
                               render_rgb(colors[index > 15 && index < 22 ? index - 15 : 0]), 0};
}

render_look look_of_marble(size_t index) {
    static const uint32_t colors[] = {0x1673f0, 0xf5451b, 0x14b04a, 0xffc410,
                                      0x8b3df0, 0x0bbccb, 0xff8412};
    if (index == 0) {
        return (render_look){FINISH_TINTED, render_rgb(0xff00ff), 0};
    }
    return (render_look){FINISH_GLASS, render_rgb(colors[(index - 1) % COUNT_OF(colors)]), 0};
}

bd_quat quat_then(bd_quat first, bd_quat second) {
    bd_quat a = second;
    bd_quat b = first;
    return (bd_quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                     a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                     a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                     a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

bool look_drop_ball(render_ball *ball, const bd_pocket *pocket, bd_vec2 velocity, double seconds) {
    const double duration = 0.45;
    if (seconds >= duration) {
        return false;
    }
    seconds = fmax(seconds, 0);

    /* It leaves the edge at the speed that it came with, and settles over the middle. */
    bd_vec2 entry = {ball->center.x, ball->center.y};
    double way = vec2_distance(entry, pocket->center);
    double rate = way > 0 ? clamp(vec2_length(velocity) / way, 9, 80) : 0;
    bd_vec2 at = vec2_lerp(entry, pocket->center, 1 - exp(-rate * seconds));
    double progress = seconds / duration;
    ball->center = vec3_at(at, ball->center.z - 5 * ball->radius * progress * progress);
    ball->look.color.a *= (float)(1 - smoothstep(0.6, 1, progress));
    return true;
}
