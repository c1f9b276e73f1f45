// The flat layer, in pixels from the top left corner.

VARYING vec4 tint;
VARYING vec3 spot; // from a box's center, inside a triangle's three sides, or in the glyph atlas
#ifndef GLYPH
VARYING vec4 box;   // half size; corner radius; stroke width, or 0 to fill
VARYING float kind; // a shape_kind
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position; // point; kind
layout(location = 1) in vec4 local;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 size;

void main() {
    gl_Position = vec4((position.xy / screen.xy - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    tint = color;
    spot = local.xyz;
#ifndef GLYPH
    box = size;
    kind = position.z;
#endif
}
#elif defined(GLYPH)
uniform sampler2D atlas;

void main() {
    pixel = vec4(tint.rgb, 1.0) * (tint.a * texelFetch(atlas, ivec2(spot.xy), 0).r);
}
#elif defined(PICTURE)
uniform sampler2D picture;

void main() {
    vec3 color = texture(picture, 0.5 + vec2(0.5, -0.5) * spot.xy / box.xy).rgb;
    pixel = vec4(color, 1.0) * saturate(0.5 - box_distance(spot.xy, box.xy, box.z));
}
#else
const float TRIANGLE = 1.0, BALL = 2.0, STRIPED_BALL = 3.0;

vec3 shade_ball(vec3 color) {
    float white = round(kind) == STRIPED_BALL ? saturate(0.5 + abs(spot.y) - 0.6 * box.x) : 0.0;
    vec2 from_light = spot.xy / box.x + vec2(0.35, 0.45);
    float away = dot(from_light, from_light);
    color = mix(color, vec3(0.97, 0.95, 0.9), white) * (1.03 - 0.16 * away);
    return mix(color, vec3(1.0), 0.4 * saturate(1.0 - 5.0 * away) * saturate(1.0 - 5.0 * away));
}

void main() {
    float outside = box_distance(spot.xy, box.xy, box.z);
    outside = box.w > 0.0 ? max(outside, -outside - box.w) : outside;
    outside = round(kind) == TRIANGLE ? -min(spot.x, min(spot.y, spot.z)) : outside;
    float cover = saturate(0.5 - outside);
    vec3 color = round(kind) >= BALL ? shade_ball(tint.rgb) : tint.rgb;
    pixel = vec4(color, 1.0) * (tint.a * cover);
}
#endif
