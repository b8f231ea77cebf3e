#version 450
#include "tone_curves.glsl"

layout(constant_id = 0) const uint FEATURES = 0;
const uint CURVE = FEATURES & 7u;
const bool HAS_BLOOM = (FEATURES & 8u) != 0;
const bool HAS_VIGNETTE = (FEATURES & 16u) != 0;
const bool IS_DITHERED = (FEATURES & 32u) != 0;

layout(set = 0, binding = 1) uniform sampler2D radiance;
layout(set = 0, binding = 2) uniform sampler2D bloom;

layout(push_constant) uniform Constants {
    vec3 background;
    float exposure;
    vec3 vignetteColor;
    float vignetteWeight;
    float vignetteStretch;
    float bloomWeight;
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 picture;

// A cubic B-spline from four bilinear reads, so that the glow's large texels do not show.
vec3 glowHere() {
    vec2 size = textureSize(bloom, 0);
    vec2 at = uv * size - 0.5;
    vec2 f = fract(at);
    vec2 g = 1.0 - f;
    vec2 upper = (1.0 + f * (3.0 + f * (3.0 - 2.0 * f))) / 6.0;
    vec2 low = (floor(at) + 0.5 - g * g * g / (6.0 * (1.0 - upper))) / size;
    vec2 high = (floor(at) + 1.5 + f * f * f / (6.0 * upper)) / size;
    return mix(
            mix(textureLod(bloom, low, 0.0).rgb, textureLod(bloom, vec2(high.x, low.y), 0.0).rgb, upper.x),
            mix(textureLod(bloom, vec2(low.x, high.y), 0.0).rgb, textureLod(bloom, high, 0.0).rgb, upper.x),
            upper.y);
}

// At a weight of 1, a lens that sees half a radian from bottom to top loses light so, by the fourth power of the cosine.
vec3 vignetteHere() {
    float oval = 1.0 + vignetteStretch / 3.0;
    vec2 slope = tan(0.25) * (2.0 * uv - 1.0) * vec2(view.size.x / view.size.y / oval, oval);
    return mix(vignetteColor, vec3(1.0), pow(1.0 + dot(slope, slope), -2.0 * vignetteWeight));
}

// Up to half a step of 8-bit sRGB either way, which breaks up the bands of soft gradients.
vec3 dither(vec3 color) {
    vec3 stepSize = max(2.275 * pow(color, vec3(0.5833)), 1.0 / 12.92) / 255.0;
    return color + 0.9 * stepSize * (noiseAt(ivec2(gl_FragCoord.xy), 1) - 0.5);
}

void main() {
    vec4 texel = texelFetch(radiance, ivec2(gl_FragCoord.xy), 0);
    vec3 exposed = max(mix(backgroundIn(texel, background), texel.rgb, exposure), 0.0);
    // The background is not light, and keeps the exact colour that it was given. A glow lightens it as a second projector would.
    vec3 plain = exposed;
    if (HAS_BLOOM) {
        vec3 glow = bloomWeight * glowHere();
        plain += max(1.0 - plain, 0.0) * toneMap(CURVE, glow);
        exposed += glow;
    }
    vec3 color = min(mix(min(plain, LARGEST_HALF_FLOAT), toneMap(CURVE, exposed), texel.a), 1.0);
    if (HAS_VIGNETTE) {
        color *= vignetteHere();
    }
    picture = vec4(IS_DITHERED ? dither(color) : color, 1.0);
}
