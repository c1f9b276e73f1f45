// A small ball, as one point with painted light.

VARYING vec4 tint;
VARYING float radius;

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
    float cover = saturate(radius + 0.5 - length(p));
    vec2 from_light = p / radius + vec2(0.3, 0.35);
    float away = dot(from_light, from_light);
    float highlight = 0.6 * saturate(radius * 0.1 - 0.15) * saturate(1.0 - 9.0 * away);
    vec3 color = tint.rgb * (1.08 - 0.24 * away) + highlight;
    pixel = vec4(min(color, 1.0), 1.0) * (tint.a * cover);
}
#endif
