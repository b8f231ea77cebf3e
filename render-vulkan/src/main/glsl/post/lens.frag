#version 450
#include "screen.glsl"

layout(constant_id = 0) const uint FEATURES = 0;
const bool HAS_SHARPEN = (FEATURES & 1u) != 0;
const bool HAS_FRINGES = (FEATURES & 2u) != 0;
const bool HAS_GRAIN = (FEATURES & 4u) != 0;

layout(set = 0, binding = 1) uniform sampler2D source;

layout(push_constant) uniform Constants {
    float sharpenEdge;
    float sharpenColor;
    float fringePixels;
    float grainIntensity;
    uint grainMoves;
};

layout(location = 0) out vec4 picture;

// All of this works on square roots, whose steps look about even.
vec3 shadeAt(vec2 place) {
    return sqrt(textureLod(source, place / view.size, 0.0).rgb);
}

vec3 sharpenedAt(vec2 place) {
    vec3 middle = shadeAt(place);
    if (!HAS_SHARPEN) {
        return middle;
    }
    const vec2 STEP = vec2(1.0, 0.0);
    vec3 detail = 4.0 * middle - shadeAt(place - STEP) - shadeAt(place + STEP) - shadeAt(place - STEP.yx) - shadeAt(place + STEP.yx);
    vec3 sharp = clamp(middle + sharpenEdge * detail, 0.0, 1.0);
    float edge = min(2.0 * peakOf(abs(detail)), 1.0);
    return mix(sharp, vec3(luminanceOf(sharp)), edge * (1.0 - sharpenColor));
}

void main() {
    vec2 place = gl_FragCoord.xy;
    vec3 shade = sharpenedAt(place);
    if (HAS_FRINGES) {
        vec2 shift = fringePixels * (place - 0.5 * view.size) / length(view.size);
        shade.r = sharpenedAt(place - shift).r;
        shade.b = sharpenedAt(place + shift).b;
    }
    if (HAS_GRAIN) {
        // As on film, it is strongest in the middle tones.
        float tone = luminanceOf(shade);
        float noise = 2.0 * noiseAt(ivec2(place), grainMoves * floatBitsToUint(view.time)) - 1.0;
        float share = 4.0 * tone * (1.0 - tone);
        shade = clamp(shade + noise * share * share * grainIntensity / 255.0, 0.0, 1.0);
    }
    picture = vec4(shade * shade, 1.0);
}
