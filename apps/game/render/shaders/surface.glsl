// Meshes. An edge is a strip two pixels wide in its face's own color, fading to both sides: drawn
// over the faces, it smooths them for a small part of the price of multisampling.

PASSED vec4 tint;
PASSED vec3 spot; // texture coordinates; distance from an edge in pixels, times w
#if defined(GLOSS) || defined(CUT)
PASSED vec3 place;
#endif
#ifdef GLOSS
PASSED vec4 facing; // normal; strength of the grain
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position; // point; u
layout(location = 1) in vec4 normal;   // normal, whose length past 1 is the grain's strength; v
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 other; // an edge's other end; which side, 2 at its far end, or 0

uniform mat4 model;
uniform float opacity;

void main() {
    vec4 at = model * vec4(position.xyz, 1.0);
    vec4 here = to_clip * at;
    float side = sign(other.w);
    float outward = abs(other.w) > 1.5 ? -side : side;
    gl_Position = step_aside(here, to_clip * model * vec4(other.xyz, 1.0), outward);
    spot = vec3(position.w, normal.w, side * here.w);
    tint = vec4(color.rgb, color.a * opacity);
    vec3 n = normalize(mat3(model) * normal.xyz);
#if defined(GLOSS) || defined(CUT)
    place = at.xyz;
#endif
#ifdef GLOSS
    facing = vec4(n, length(normal.xyz) - 1.0);
#endif
#ifdef MATTE
    tint.rgb *= 0.68 + 0.32 * n.z;
#endif
}
#else
uniform sampler2D grain;

#ifdef CHECKERS
// The squares, averaged exactly over the box that the pixel covers.
float checkers(vec2 p) {
    vec2 box = max(abs(dFdx(p)), abs(dFdy(p))) * 1.2 + 1e-4;
    vec2 wave = (abs(fract(0.5 * p - 0.25 * box) - 0.5) - abs(fract(0.5 * p + 0.25 * box) - 0.5));
    wave *= 2.0 / box;
    return wave.x * wave.y;
}
#endif

#ifdef GLOSS
vec3 lacquer(vec3 color) {
    vec3 n = normalize(facing.xyz);
    vec3 to_eye = normalize(eye.xyz - place);
    vec3 to_lamp = normalize(lamp.xyz - place);
    float figure = (texture(grain, spot.xy).r - 0.5) * facing.w;
    color *= 1.0 + figure * vec3(1.0, 1.2, 1.3);
    color *= 0.62 + 0.1 * n.z + 0.36 * unit(dot(n, to_lamp));

    float glint = unit(dot(n, normalize(to_eye + to_lamp)));
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    float grazing = 1.0 - unit(dot(n, to_eye));
    grazing *= grazing;
    float sharp = glint * glint;
    return color + vec3(1.0, 0.96, 0.9) * (0.07 * glint + 0.2 * sharp * sharp + 0.12 * grazing * grazing);
}
#endif

void main() {
    vec3 color = tint.rgb;
#if defined(CHECKERS)
    color += 0.085 * checkers(spot.xy);
#elif defined(MATTE)
    color *= 0.5 + texture(grain, spot.xy).r;
#elif defined(GLOSS)
    color = lacquer(color);
#endif
#ifdef CUT
    float outside = 1.0;
    for (int i = 0; i < 6; i++) {
        vec2 offset = place.xy - holes[i].xy;
        outside = min(outside, dot(offset, offset) - holes[i].z);
    }
    if (outside < 0.0) {
        discard;
    }
#endif
    pixel = vec4(color, 1.0) * (tint.a * unit(1.0 - abs(spot.z * gl_FragCoord.w)));
}
#endif
