#version 450
#define LIGHTING_BINDING 3
#include "lighting.glsl"

// Games' surface passes are written against these three too.

float coveringMetres = -1.0;

void coverAt(float metres) {
    coveringMetres = metres;
}

vec3 fogged(vec3 color, vec3 position) {
    vec3 fromEye = measureFromEye(position);
    return HAS_FOG ? mix(fogColorAlong(-directionToEye(fromEye)), color, clearnessAt(length(fromEye))) : color;
}

float sunlightAt(vec3 position) {
    return sunShadow(lighting.shadowMaps[0].light, measureFromEye(position), vec3(0.0));
}

#include "pixel.glsl"

layout(set = 0, binding = 1) uniform sampler2D colorsBehind;
layout(set = 0, binding = 2) uniform sampler2D depthsBehind;

layout(location = 0) out vec4 outSurface;

vec3 colorAt(vec2 uv) {
    return textureLod(colorsBehind, uv, 0.0).rgb;
}

float depthAt(vec2 uv) {
    return min(metresOfDepth(textureLod(depthsBehind, uv, 0.0).r), FARTHEST_PIXEL_METRES);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = shadeThisPixel(texelFetch(colorsBehind, pixel, 0).rgb, texelFetch(depthsBehind, pixel, 0).r == 0.0);
    if (!(coveringMetres >= 0.0)) {
        discard;
    }
    float depth = view.orthographic != 0
            ? view.projection.w - view.projection.z * coveringMetres
            : view.projection.w / max(coveringMetres, 1e-6) - view.projection.z;
    // A depth of 0 would stand for the background.
    gl_FragDepth = clamp(depth, 1e-12, 1.0);
    outSurface = vec4(color, 1.0);
}
