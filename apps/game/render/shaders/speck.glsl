// A ball of a few pixels, as one point.

flat PASSED vec4 tint;
flat PASSED float radius;

#ifdef VERTEX
layout(location = 0) in vec4 sphere; // center; radius in pixels
layout(location = 1) in vec4 color;

void main() {
    gl_Position = to_clip * vec4(sphere.xyz, 1.0);
    // Below a pixel it gets fainter instead of smaller, which would flicker.
    radius = max(sphere.w, 0.7);
    tint = vec4(color.rgb, color.a * sphere.w * sphere.w / (radius * radius));
    gl_PointSize = 2.0 * radius + 1.0;
}
#else
void main() {
    vec2 p = (gl_PointCoord - 0.5) * (2.0 * radius + 1.0);
    float cover = unit(radius + 0.5 - length(p));
    pixel = vec4(tint.rgb * (1.02 - 0.22 * length(p) / radius), 1.0) * (tint.a * cover);
}
#endif
