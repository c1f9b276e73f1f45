// What a ball does to the floor: it hides the sky near where it touches, casts the lamp's shadow,
// and if it is glass gathers the lamp's light into a bright spot.

VARYING vec2 spot;  // from under the ball, in radii
VARYING vec4 shade; // center of the cast shadow; strength; how clear the ball is
VARYING vec3 glow;

const float REACH = 1.85;
const float GHOST = 6.0; // as in render_finish

#ifdef VERTEX
layout(location = 0) in vec4 sphere;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 style; // finish; number; radius in pixels; how clear

void main() {
    vec3 from_lamp = sphere.xyz - lamp.xyz;
    vec2 center = clamp(from_lamp.xy / -from_lamp.z, -0.9, 0.9) * 0.75;
    spot = quad_corner() * REACH + 0.4 * center;
    // Under a ball in the air it is wider and fainter, and to one side even below the lamp.
    float lift = max(sphere.z / sphere.w - 1.0, 0.0);
    vec2 at = spot * (1.0 + 0.1 * lift) + (center + vec2(0.35, -0.2)) * lift;
    gl_Position = to_clip * vec4(sphere.xy + at * sphere.w, 0.0, 1.0);
    float standing = style.x == GHOST ? 0.0 : smoothstep(0.0, 1.0, sphere.z / sphere.w);
    shade = vec4(center, color.a * standing / (1.0 + 0.2 * lift), style.w);
    glow = mix(color.rgb, vec3(1.0, 0.97, 0.85), 0.35 + 0.5 * style.w * style.w);
}
#else
void main() {
    float near = inversesqrt(1.0 + dot(spot, spot));
    float hidden_sky = near * near * near * saturate(1.3 * (REACH - length(spot - 0.4 * shade.xy)));
    vec2 from_center = spot - shade.xy;
    float hidden_lamp = smoothstep(0.0, 1.0, (1.3 - length(from_center)) * 1.5);
    float lit = (1.0 - (0.8 - 0.3 * shade.w) * hidden_sky) * (1.0 - sky.w * hidden_lamp);

    vec2 from_focus = spot - 1.25 * shade.xy;
    float focus = 1.0 / (1.0 + 9.0 * dot(from_focus, from_focus));
    pixel = vec4(glow * (0.85 * shade.w * focus * hidden_lamp), 1.0 - lit) * shade.z;
}
#endif
