#version 450
#include "screen.glsl"

layout(set = 0, binding = 1) uniform sampler2D radiance;

layout(push_constant) uniform Constants {
    vec3 background;
    float exposure;
    vec2 footprint; // the pixels under one texel of the glow
    float threshold;
};

layout(location = 0) out vec4 glow;

// A highlight smaller than a pixel can be thousands of times white, and its glow would flash as it came and went.
const float BRIGHTEST = 24.0;

vec3 glowOf(ivec2 pixel) {
    vec4 texel = texelFetch(radiance, pixel, 0);
    vec3 light = clamp(exposure * (texel.rgb - backgroundIn(texel, background)), 0.0, LARGEST_HALF_FLOAT);
    float peak = peakOf(light);
    float share = clamp((peak - threshold) / (0.25 * threshold + 0.01), 0.0, 1.0);
    return light * (share * BRIGHTEST / max(peak, BRIGHTEST));
}

// Each pixel counts by the area that it shares with the texel, so a moving light keeps its strength.
void main() {
    vec2 from = floor(gl_FragCoord.xy) * footprint;
    vec2 to = min(from + footprint, view.size);
    vec3 sum = vec3(0.0);
    for (float y = floor(from.y); y < to.y; y++) {
        for (float x = floor(from.x); x < to.x; x++) {
            vec2 overlap = min(vec2(x, y) + 1.0, to) - max(vec2(x, y), from);
            sum += overlap.x * overlap.y * glowOf(ivec2(x, y));
        }
    }
    glow = vec4(sum / (footprint.x * footprint.y), 1.0);
}
