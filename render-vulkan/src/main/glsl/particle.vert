#version 450
#include "features.glsl"
#include "view.glsl"

// A corner of a particle's square. GpuParticles lays out the values, and ParticleOrder the entries.
layout(set = 0, binding = 1, std430) readonly buffer Particles { float values[]; };
layout(set = 0, binding = 2, std430) readonly buffer Order { uint entries[]; };

layout(push_constant) uniform Draw {
    uint first;
    uint firstColumn;
    uint total;
} draw;

layout(location = 0) out vec2 outCorner; // from -1 to 1
layout(location = 1) out vec2 outUv;
layout(location = 2) flat out vec4 outColor;
layout(location = 3) flat out vec4 outFacts; // its shape, distance, life, and a number from 0 to 1 of its own

const uint PARTICLE_BITS = 21;
const uint MAX_KEYS = 8;
const uint COLORS = 8;
const uint ALPHAS = COLORS + 3 * MAX_KEYS;
const uint GROWTH = ALPHAS + MAX_KEYS;
const uint LOOK_FLOATS = GROWTH + MAX_KEYS;

const uint POSITION = 0;
const uint VELOCITY = 3;
const uint LIFE = 6;
const uint SIZE = 7;
const uint ANGLE = 8;

float column(uint number, uint particle) {
    return values[draw.firstColumn + number * draw.total + particle];
}

vec3 columns(uint number, uint particle) {
    return vec3(column(number, particle), column(number + 1, particle), column(number + 2, particle));
}

float curve(uint first, uint stride, float keys, float life) {
    float place = life * (keys - 1.0);
    uint before = uint(place);
    uint after = min(before + 1, uint(keys) - 1);
    return mix(values[first + stride * before], values[first + stride * after], place - float(before));
}

void main() {
    uint entry = IS_ADDED ? draw.first + gl_InstanceIndex : entries[draw.first + gl_InstanceIndex];
    uint particle = entry & ((1u << PARTICLE_BITS) - 1);
    uint look = (entry >> PARTICLE_BITS) * LOOK_FLOATS;
    vec2 sheet = vec2(values[look + 1], values[look + 2]);
    float stretch = values[look + 3];
    vec3 keys = vec3(values[look + 4], values[look + 5], values[look + 6]);
    float life = clamp(column(LIFE, particle), 0.0, 1.0);
    float size = column(SIZE, particle);
    vec3 fromEye = measureFromEye(columns(POSITION, particle));

    outColor = vec4(
            curve(look + COLORS, 3, keys.x, life),
            curve(look + COLORS + 1, 3, keys.x, life),
            curve(look + COLORS + 2, 3, keys.x, life),
            curve(look + ALPHAS, 1, keys.y, life));
    outFacts = vec4(values[look], length(fromEye), life, float((floatBitsToUint(size) * 0x9E3779B1u) >> 20) / 4096.0);

    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    uint frame = uint(min(life * sheet.x * sheet.y, sheet.x * sheet.y - 1.0));
    outUv = (vec2(frame % uint(sheet.x), frame / uint(sheet.x)) + vec2(corner.x, 1.0 - corner.y)) / sheet;
    outCorner = 2.0 * corner - 1.0;

    // The square's upward axis, in the view's plane. A streak points along its way, and trails behind its particle.
    float angle = column(ANGLE, particle);
    vec2 up = vec2(-sin(angle), cos(angle));
    vec2 travel = (view.rotation * columns(VELOCITY, particle)).xy * stretch;
    float trail = length(travel);
    up = trail > 1e-6 ? travel / trail : up;
    float radius = 0.5 * size * curve(look + GROWTH, 1, keys.z, life);
    vec2 offset = radius * (outCorner.x * vec2(up.y, -up.x) + outCorner.y * up) - (1.0 - corner.y) * travel;
    gl_Position = project(fromEye + vec3(offset, 0.0) * view.rotation);
}
