// A ball is a square that faces the eye, on which each pixel traces its ray to the sphere. The
// work is in radii from the ball's center, so single precision is enough at any distance. Light is
// summed in squared sRGB, which is close to linear.

VARYING vec3 spot;
VARYING vec4 viewer;  // the eye; the size of a pixel
VARYING vec4 turn;    // a quaternion
VARYING vec4 tint;
VARYING vec4 to_lamp; // direction; how much of the room's light reaches the ball
VARYING vec4 kind;    // finish; number; radius in stage space; how clear

#ifdef VERTEX
layout(location = 0) in vec4 sphere;
layout(location = 1) in vec4 orientation;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 style; // finish; number; radius in pixels; how clear

void main() {
    vec3 to_eye = (eye.xyz - sphere.xyz) / sphere.w;
    vec3 ahead = normalize(to_eye);
    vec3 right = normalize(cross(abs(ahead.z) < 0.9 ? vec3(0, 0, 1) : vec3(0, 1, 0), ahead));
    float pixel_size = 1.0 / style.z;
    float outline = inversesqrt(max(1.0 - 1.0 / dot(to_eye, to_eye), 0.01));
    vec2 corner = quad_corner() * outline * (1.0 + pixel_size);
    spot = right * corner.x + cross(ahead, right) * corner.y;
    gl_Position = to_clip * vec4(sphere.xyz + spot * sphere.w, 1.0);

    viewer = vec4(to_eye, pixel_size);
    turn = orientation;
    tint = color;
    to_lamp = vec4(normalize(lamp.xyz - sphere.xyz), smoothstep(-4.0, 0.8, sphere.z / sphere.w));
    kind = vec4(style.xy, sphere.w, style.w);
}
#else
uniform sampler2D numbers;

const float DOTTED = 1.0, SOLID = 2.0, STRIPED = 3.0; // as in render_finish
const vec3 IVORY = vec3(0.88, 0.85, 0.76);

vec3 on_ball(vec3 v) {
    return v - 2.0 * cross(turn.xyz, turn.w * v - cross(turn.xyz, v));
}

// What a mirror shows in a direction, but for the lamps.
vec3 surroundings(vec3 direction, float blur) {
    vec3 above = sky.rgb * (0.75 + 0.25 * direction.z);
    return mix(ground.rgb, above, saturate(0.5 + (direction.z + 0.03) / (blur + 0.12)));
}

float lamps(vec3 direction, float blur) {
    float height = max(direction.z, 0.05);
    vec2 p = direction.xy / height - to_lamp.xy / to_lamp.z;
    p.y -= lamp_shape.z * clamp(floor(p.y / max(lamp_shape.z, 0.01) + 0.5), -1.0, 1.0);
    float size = min(lamp_shape.x, lamp_shape.y);
    float outside = box_distance(p, lamp_shape.xy, (lamp_shape.z > 0.0 ? 0.6 : 1.0) * size);
    float soft = blur / height + 0.04;
    // Blurring must spread the light, not add to it.
    float cover = saturate(0.5 - outside / soft) * min(1.0, 2.0 * size / soft);
    float halo = 0.035 / (1.0 + 10.0 * outside * outside);

    // Indoors, four dim lights on the walls give a glint to the side that faces the player.
    float aside = length(vec3(abs(direction.xy), direction.z) - vec3(0.64, 0.64, 0.42));
    float glint = saturate(0.5 + (0.085 - aside) / (blur + 0.07)) * min(1.0, 0.12 / blur);
    glint *= 0.3 * sign(lamp_shape.z);
    return (cover * cover + halo) * saturate(8.0 * direction.z - 0.4) + glint;
}

vec3 polish(vec3 color, vec3 n, vec3 ray, float facing) {
    float grazing = 1.0 - facing;
    grazing *= grazing;
    float mirror = 0.06 + 0.6 * grazing * grazing;
    vec3 reflected = reflect(ray, n);
    float blur = 2.0 * viewer.w / max(facing, 0.25);
    color = mix(color, surroundings(reflected, blur), mirror);
    // The lamps do not hide black ink altogether, so that a number can be read under them.
    float brightest = max(color.r, max(color.g, color.b));
    return color + lamp.w * lamps(reflected, blur) * (0.3 + 0.7 * saturate(8.0 * brightest));
}

#if defined(GLASS)
// Three twisted vanes about the ball's own z axis, as in a cat's-eye marble. Returns their color
// and cover along a ray that starts on the surface.
vec4 vanes(vec3 from, vec3 ray, vec3 color) {
    vec4 sum = vec4(0.0);
    float nearest = 9.0;
    for (int i = 0; i < 3; i++) {
        float angle = 1.0472 * float(i);
        vec3 across = vec3(cos(angle), sin(angle), 0.0);
        vec3 normal = vec3(-across.y, across.x, 0.0);
        float slope = dot(ray, normal);
        float way = -dot(from, normal) / (abs(slope) < 1e-3 ? 1e-3 : slope);
        vec3 p = from + ray * way;
        float bend = 0.42 * p.z * (0.8 - p.z * p.z) * (float(i) - 0.6);
        float width = 0.43 * (1.0 - p.z * p.z * 1.35);
        float aside = dot(p, across) - bend;
        float soft = viewer.w / max(abs(slope), 0.1) + 0.015;
        float cover = saturate(0.5 + (width - abs(aside)) / soft) * saturate(6.0 * abs(slope));
        float streak = smoothstep(0.55, 0.95, aside / max(width, 0.05));
        vec3 shade = mix(color, vec3(1.0), 0.75 * streak) * (0.7 + 0.22 * float(i) + 0.2 * p.z);
        vec4 vane = vec4(shade, 1.0) * cover;
        sum = way < nearest ? vane + sum * (1.0 - cover) : sum + vane * (1.0 - sum.a);
        nearest = cover > 0.5 ? min(nearest, way) : nearest;
    }
    return sum;
}

// How much lighter or darker than its average the floor is, along a ray from the ball's surface.
float floor_pattern(vec3 from, vec3 ray) {
    float way = (1.0 + from.z) / max(-ray.z, 0.02);
    vec2 at = eye.xy + (from.xy + ray.xy * way - viewer.xy) * kind.z;
    vec2 wave = abs(fract((at - squares.xy) * squares.z * 0.5 + 0.25) - 0.5) * 4.0 - 1.0;
    float blur = viewer.w * (1.0 + way * way) + 0.03;
    wave = clamp(wave / blur, -1.0, 1.0) * saturate(1.5 - blur);
    return 1.0 + squares.w * wave.x * wave.y * step(ray.z, 0.0);
}

vec3 body(vec3 n, vec3 ray, float facing) {
    vec3 color = tint.rgb * tint.rgb;
    float clear = step(0.9, kind.w);
    vec3 inside = refract(ray, n, 1.0 / 1.5);
    float chord = -2.0 * dot(n, inside);
    vec3 exit = n + inside * chord;
    vec3 beyond = refract(inside, -exit, 1.499);

    // Through the ball the world is upside down, with the bright spot on the floor in it.
    float focus = saturate(dot(exit, -to_lamp.xyz));
    focus *= focus;
    focus *= focus;
    vec3 behind = surroundings(beyond, 0.2) * floor_pattern(exit, beyond) * 0.95;
    behind += 0.04 + 0.75 * focus * focus;
    vec3 glass = mix(color + 0.04, mix(vec3(0.7, 0.97, 1.0), color, 0.22), clear);
    vec3 seen = behind * glass * (0.1 + 0.9 * smoothstep(0.2, 0.85, facing));
    seen += (1.0 - clear) * color * 0.08;

    vec4 twist = vanes(on_ball(n), on_ball(inside), mix(color * 0.85 + 0.15, color, clear));
    twist *= mix(0.3, 0.97, clear);
    return seen * (1.0 - twist.a) + twist.rgb;
}
#elif !defined(GHOST)
vec3 paint(vec3 p, float facing) {
    vec3 color = tint.rgb * tint.rgb;
    float soft = viewer.w / max(facing, 0.3);
    vec3 away = abs(p);
    float finish = round(kind.x), number = round(kind.y);

    float band = saturate(0.5 + (0.63 - away.y) / soft);
    vec3 painted = mix(IVORY, color, finish == STRIPED ? band : 1.0);

    float pole = max(away.x, max(away.y, away.z));
    float dot_cover = saturate(0.5 + (0.13 - sqrt(saturate(1.0 - pole * pole))) / soft);
    vec3 dot_color = color.g < 0.2 ? IVORY : vec3(0.6, 0.015, 0.015);
    painted = mix(painted, dot_color, finish == DOTTED ? dot_cover : 0.0);

    // The numbers are a 4 by 4 sheet, 128 texels to a cell.
    const float BADGE = 0.47;
    vec2 cell = vec2(mod(number, 4.0), floor(number / 4.0));
    vec2 in_cell = clamp(vec2(p.z < 0.0 ? -p.x : p.x, -p.y) / (2.0 * BADGE) + 0.5, 0.0, 1.0);
    float ink = textureLod(numbers, (cell + in_cell) / 4.0, log2(soft * 48.0 / BADGE)).r;
    float badge = saturate(0.5 + (BADGE - length(p.xy)) / soft);
    return mix(painted, IVORY * (1.0 - 0.99 * ink * (2.0 - ink)), finish >= SOLID ? badge : 0.0);
}

vec3 body(vec3 n, vec3 ray, float facing) {
    // Resin lets light in, so the lamp wraps well past the equator.
    float direct = saturate(0.72 * dot(n, to_lamp.xyz) + 0.28);
    vec3 bounced = mix(ground.rgb, vec3(ground.g), 0.55) * (0.26 - 0.2 * n.z);
    float open = 0.25 + 0.75 * smoothstep(-1.0, 0.15, n.z);
    vec3 light = (0.56 * direct + 0.12 + 0.43 * facing + bounced + 0.1 * sky.rgb) * open;
    return paint(on_ball(n), facing) * light;
}
#endif

void main() {
    vec3 ray = normalize(spot - viewer.xyz);
    vec3 closest = spot - ray * dot(spot, ray);
    float miss = length(closest);
    float cover = saturate(0.5 + (1.0 - miss) / max(length(vec2(dFdx(miss), dFdy(miss))), 1e-5));
    if (cover <= 0.0) {
        discard;
    }
    // A pixel on the outline is shaded as the part of it that is on the ball.
    closest *= min(1.0, (1.0 - 0.25 * min(viewer.w, 1.0)) / max(miss, 1e-5));
    float facing = sqrt(saturate(1.0 - dot(closest, closest)));
    vec3 n = closest - ray * facing;

    vec4 clip = to_clip * vec4(eye.xyz + (n - viewer.xyz) * kind.z, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
#ifdef GHOST
    float rim = saturate(0.5 + (miss - 1.0) / viewer.w + 1.4 * screen.z);
    float veil = 0.1 + 0.3 * (1.0 - facing) * (1.0 - facing);
    pixel = vec4(tint.rgb, 1.0) * (tint.a * cover * max(rim, veil));
#else
    vec3 color = polish(body(n, ray, facing), n, ray, facing) * to_lamp.w * to_lamp.w;
    pixel = vec4(sqrt(clamp(color, 0.0, 1.0)), 1.0) * (tint.a * cover);
#endif
}
#endif
