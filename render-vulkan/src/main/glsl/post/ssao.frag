#version 450
#include "half_size.glsl"
#define LIGHTING_BINDING 2
#include "lighting.glsl"

layout(push_constant) uniform Constants {
    float radius;
    int samples;
    float strength;
};

layout(location = 0) out vec4 shade;

const float GOLDEN_ANGLE = 2.3999632;

// The sine of the angle above a surface below which nothing shades it, which spares the facets of round things.
const float LOWEST = 0.12;

// What takes about half of the light out of a square corner at a strength of 1.
const float GAIN = 4.0;

vec3 normalOf(DepthPlane plane, vec3 point) {
    // Short steps, since a surface near the horizon ends within a pixel.
    const float STEP = 0.25;
    vec3 right = pointOf(plane.pixel + vec2(STEP, 0.0), plane.depth + STEP * plane.slope.x) - point;
    vec3 down = pointOf(plane.pixel + vec2(0.0, STEP), plane.depth + STEP * plane.slope.y) - point;
    return safeNormalize(cross(safeNormalize(down), safeNormalize(right)));
}

// How far what a pixel shows rises above the surface, fading out towards the radius.
float occlusionBy(ivec2 pixel, vec3 point, vec3 normal) {
    float depth = depthOf(pixel);
    if (depth == 0.0) {
        return 0.0;
    }
    vec3 offset = pointOf(pixel, depth) - point;
    float away = length(offset);
    float rise = (dot(offset, normal) - 0.002 * radius) / max(away, 1e-9);
    return max(rise - LOWEST, 0.0) * max(1.0 - away * away / (radius * radius), 0.0);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    DepthPlane plane = planeAt(2 * texel);
    if (plane.depth == 0.0) {
        shade = vec4(0.0);
        return;
    }
    vec3 point = pointOf(plane.pixel, plane.depth);
    vec3 normal = normalOf(plane, point);
    float reach = view.size.y * min(radius / viewHeightAt(-point.z), 0.5);
    float pattern = patternAt(texel);
    float sum = 0.0;
    for (int i = 0; i < samples; i++) {
        float angle = GOLDEN_ANGLE * i + 6.2831853 * pattern;
        float pixels = 1.0 + reach * (i + fract(7.0 * pattern)) / samples;
        ivec2 other = plane.pixel + ivec2(round(pixels * vec2(cos(angle), sin(angle))));
        sum += occlusionBy(clamp(other, ivec2(0), ivec2(view.size) - 1), point, normal);
    }
    // Fog lies in front of the surface, and is not shaded.
    shade = vec4(GAIN * strength * clearnessAt(length(point)) * sum / samples);
}
