#version 450
#define LIGHTING_BINDING 3
#include "lighting.glsl"

layout(set = 1, binding = 0) uniform sampler2D sprite;

layout(location = 0) in vec2 inCorner;
layout(location = 1) in vec2 inUv;
layout(location = 2) flat in vec4 inColor;
layout(location = 3) flat in vec4 inFacts;

layout(location = 0) out vec4 outRadiance;

const int TEXTURED = -1;
const int GLOW = 0;
const int PUFF = 1;
const int DISC = 2;
const int RING = 3;

float randomAt(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 15)) * 0xC2B2AE35u;
    return float(bits >> 16) / 65535.0;
}

float noiseAt(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 share = smoothstep(0.0, 1.0, fract(point));
    return mix(
            mix(randomAt(cell), randomAt(cell + ivec2(1, 0)), share.x),
            mix(randomAt(cell + ivec2(0, 1)), randomAt(cell + ivec2(1, 1)), share.x),
            share.y);
}

// Noise eats into a soft ball from its rim, and drifts as the particle ages.
float puff(float radius) {
    vec2 point = inCorner + vec2(97.0 * inFacts.w, 0.6 * inFacts.z);
    float cloud = 0.6 * noiseAt(1.9 * point) + 0.28 * noiseAt(4.1 * point) + 0.12 * noiseAt(8.3 * point);
    return smoothstep(0.0, 0.85, (1.0 - radius * radius) * (0.35 + cloud) - 0.3 * (1.0 - cloud) * radius);
}

float coverage(int shape, float radius, float pixel) {
    switch (shape) {
        case GLOW:
            return pow(max(1.0 - radius * radius, 0.0), 3.0);
        case PUFF:
            return puff(min(radius, 1.0));
        case DISC:
            return clamp((1.0 - radius) / pixel, 0.0, 1.0);
        case RING:
            return 1.0 - smoothstep(0.0, 0.2, abs(radius - 0.8));
        default:
            return 1.0;
    }
}

void main() {
    int shape = int(inFacts.x);
    float radius = length(inCorner);
    float pixel = max(fwidth(radius), 1e-6);
    vec4 color = inColor;
    if (shape == TEXTURED) {
        color *= texture(sprite, inUv);
    } else {
        color.a *= coverage(shape, radius, pixel);
    }
    if (HAS_FOG) {
        vec3 direction = -directionToEye(viewPoint(gl_FragCoord.xy / view.size, 1.0) * view.rotation);
        color.rgb = mix(IS_ADDED ? vec3(0.0) : fogColorAlong(direction), color.rgb, clearnessAt(inFacts.y));
    }
    vec3 light = clamp(color.rgb * color.a, 0.0, LARGEST_HALF_FLOAT);
    outRadiance = vec4(light, IS_ADDED ? min(max(light.r, max(light.g, light.b)), 1.0) : color.a);
}
