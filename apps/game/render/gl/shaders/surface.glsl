// Meshes. They are lit at their vertices, since in software every step taken for each pixel shows
// in the frame rate.
//
// An edge is a strip two pixels wide in its face's own color, fading to both sides. Drawn over the
// faces, it smooths them for a small part of the price of multisampling.

VARYING vec4 tint;
#if defined(TEXTURED) || defined(CHECKERS) || defined(PLANKS)
VARYING vec2 spot;
#endif
#ifdef EDGE
VARYING float aside; // in pixels, times w
#endif
#ifdef CUT
VARYING vec3 place; // x; y; what is added to a hole's squared radius
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position; // point; u
layout(location = 1) in vec4 normal;   // normal; v
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 other; // an edge's other end; which side, and 2 at its far end

uniform mat4 model;
uniform vec2 finish; // a surface_light; opacity

const float MATTE = 1.0, GLOSS = 2.0, METAL = 3.0;

vec3 lit(vec3 base, vec3 at, vec3 n) {
    vec3 to_eye = normalize(eye.xyz - at);
    vec3 to_lamp = normalize(lamp.xyz - at);
    float glint = pow(saturate(dot(n, normalize(to_eye + to_lamp))), 24.0);
    float grazing = pow(1.0 - saturate(dot(n, to_eye)), 4.0);
    vec3 glossy = base * (0.62 + 0.1 * n.z + 0.36 * saturate(dot(n, to_lamp)));
    glossy += vec3(1.0, 0.96, 0.9) * (0.17 * glint + 0.1 * grazing);

    // Metal shows the room, which is taken to be bands of light and dark.
    vec3 reflected = reflect(-to_eye, n);
    float bands = cos(2.5 * reflected.z + 17.0 * (abs(at.x) + abs(at.y)));
    vec3 metallic = glossy * (0.95 + 0.25 * bands);

    vec3 dull = finish.x == MATTE ? base * (0.68 + 0.32 * n.z) : base;
    return finish.x == METAL ? metallic : finish.x == GLOSS ? glossy : dull;
}

void main() {
    vec4 at = model * vec4(position.xyz, 1.0);
    gl_Position = to_clip * at;
    float opacity = color.a * finish.y;
    tint = vec4(lit(color.rgb, at.xyz, normalize(mat3(model) * normal.xyz)) * opacity, opacity);
#if defined(TEXTURED) || defined(CHECKERS) || defined(PLANKS)
    spot = vec2(position.w, normal.w);
#endif
#ifdef EDGE
    float side = sign(other.w);
    vec4 there = to_clip * (model * vec4(other.xyz, 1.0));
    aside = side * gl_Position.w;
    float outward = abs(other.w) > 1.5 ? -side : side;
    gl_Position = offset_in_pixels(gl_Position, screen_normal(gl_Position, there) * outward);
#endif
#ifdef CUT
    place = vec3(at.xy, at.z > 0.005 ? holes[0].w : 0.0);
#endif
}
#else
uniform sampler2D detail;

// The squares, averaged exactly over the box that the pixel covers.
float checkers(vec2 p) {
    vec2 box = max(abs(dFdx(p)), abs(dFdy(p))) * 1.2 + 1e-4;
    vec2 wave = abs(fract(0.5 * p - 0.25 * box) - 0.5) - abs(fract(0.5 * p + 0.25 * box) - 0.5);
    return 4.0 * wave.x * wave.y / (box.x * box.y);
}

// The brightness of boards 1 wide and 8 long, each of its own tone, with dark joints.
float planks(vec2 p) {
    float row = floor(p.x);
    float along = p.y * 0.125 + row * 0.382;
    float tone = fract((row * 0.618 + floor(along) * 0.414) * (row * 0.13 + 2.7));
    float size = fwidth(p.x);
    float from_joint = 0.5 - abs(p.x - row - 0.5);
    float joint = saturate(1.0 - from_joint / (size + 0.015)) * 0.04 / (size + 0.08);
    return 1.0 + (0.2 * tone - 0.1 - joint) * saturate(1.5 - 3.0 * size);
}

void main() {
    pixel = tint;
#ifdef PLANKS
    pixel.rgb *= planks(spot);
#endif
#ifdef CHECKERS
    pixel.rgb *= vec3(1.0) + vec3(0.13, 0.2, 0.28) * checkers(spot);
    pixel.rgb *= 0.5 + texture(detail, spot.yx * vec2(0.05, 0.3)).r;
#endif
#ifdef TEXTURED
    pixel.rgb *= 0.5 + texture(detail, spot).r;
#endif
#ifdef EDGE
    pixel *= saturate(1.0 - abs(aside * gl_FragCoord.w));
#endif
#ifdef CUT
    float outside = 1.0;
    for (int i = 0; i < 6; i++) {
        vec2 offset = place.xy - holes[i].xy;
        outside = min(outside, dot(offset, offset) - holes[i].z);
    }
    if (outside < place.z) {
        discard;
    }
#endif
}
#endif
