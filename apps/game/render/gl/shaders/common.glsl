// The start of every shader. Positions are in stage space, where the stage is about 2 across.
// Colors are sRGB, and leave a shader multiplied by their opacity.
//
// No varying is `flat`, which takes a slow path on Apple GPUs. One that is the same at every vertex
// can therefore arrive a rounding off, so round it before comparing.

layout(std140) uniform Frame {
    mat4 to_clip;
    vec4 eye;        // position
    vec4 screen;     // width and height in pixels; pixels a point
    vec4 lamp;       // position; brightness in a mirror
    vec4 lamp_shape; // over its height: half width, half length, spacing of two more along y
    vec4 sky;        // linear light from above; the strength of shadows
    vec4 ground;     // linear light from below
    vec4 squares;    // of a checkered floor: the origin; how many a unit; their contrast
    vec4 holes[6];   // center; radius squared; how much more that is in the rails
};

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

#ifdef VERTEX
// Each corner of a strip of four vertices, from -1 to 1.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}

// The unit normal in pixels of the line between two points, which may be behind the eye.
vec2 screen_normal(vec4 from, vec4 to) {
    vec2 normal = cross(from.xyw, to.xyw - from.xyw).xy / screen.xy;
    float size = max(abs(normal.x), abs(normal.y));
    return size > 0.0 ? normalize(normal / size) : vec2(0.0);
}

// The step is linear in clip space, so it stays right where a line is clipped.
vec4 offset_in_pixels(vec4 point, vec2 pixels) {
    return point + vec4(2.0 * point.w * pixels / screen.xy, 0.0, 0.0);
}
#else
out vec4 pixel;

// The signed distance from a rounded box about the origin.
float box_distance(vec2 p, vec2 half_size, float radius) {
    vec2 q = abs(p) - half_size + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}
#endif
