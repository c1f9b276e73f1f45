// A segment on the floor, of the same width in pixels at any distance.

VARYING vec4 tint;
VARYING vec3 spot; // distance from the middle in pixels, times w; half width; dashes from the start

#ifdef VERTEX
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 color;
layout(location = 2) in vec4 style; // dashes at each end; opacity at the far end; width in points
layout(location = 3) in vec4 neighbors; // the points before and after it

void main() {
    vec2 corner = quad_corner();
    bool far = corner.x > 0.0;
    vec4 here = to_clip * vec4(far ? ends.zw : ends.xy, 0.0, 1.0);
    vec4 there = to_clip * vec4(far ? ends.xy : ends.zw, 0.0, 1.0);
    float half_width = 0.5 * style.w * screen.z;
    float reach = (half_width + 0.5) * corner.y;

    // A gentle bend is mitered, so that a curve has no cracks.
    vec2 normal = screen_normal(here, there);
    vec2 next = screen_normal(to_clip * vec4(far ? neighbors.zw : neighbors.xy, 0.0, 1.0), here);
    float straightness = dot(normal, next);
    normal = straightness > 0.3 && here.w > 0.0 ? (normal + next) / (1.0 + straightness) : normal;
    gl_Position = offset_in_pixels(here, normal * reach * corner.x);
    spot = vec3(reach * here.w, half_width, far ? style.y : style.x);
    tint = vec4(color.rgb, far ? style.z : color.a);
}
#else
void main() {
    float cover = saturate(spot.y + 0.5 - abs(spot.x * gl_FragCoord.w));
    float into_dash = abs(fract(0.5 * spot.z + 0.25) - 0.5);
    cover *= saturate(0.5 + (0.25 - into_dash) / max(0.5 * fwidth(spot.z), 1e-5));
    pixel = vec4(tint.rgb, 1.0) * (tint.a * cover);
}
#endif
