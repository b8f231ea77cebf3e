#include "features.glsl"
#include "lights.glsl"

layout(set = 0, binding = LIGHTING_BINDING + 3) uniform sampler2DArrayShadow shadowDepths;

float shadowTap(vec2 uv, uint map, float depth) {
    return textureGrad(shadowDepths, vec4(uv, map, depth), vec2(0.0), vec2(0.0));
}

// The share of a map's light that reaches a point. The point is first moved off its surface by what the filter spans, so that
// the surface does not shade itself. In the air, the normal is zero.
float readShadowMap(uint map, vec3 fromEye, vec3 normal, vec3 toLight, float texelMetres) {
    float cosine = dot(normal, toLight);
    float slant = sqrt(max(1.0 - cosine * cosine, 0.0));
    vec3 lifted = fromEye + texelMetres * ((HAS_SOFT_SHADOWS ? 3.2 : 1.5) * slant * normal + toLight) + 1e-3 * toLight;
    vec4 clip = view.frusta[FIRST_SHADOW_FRUSTUM + map].clip * vec4(lifted, 1.0);
    if (any(greaterThan(abs(clip.xy), clip.ww))) {
        return 1.0;
    }
    vec2 uv = 0.5 * clip.xy / clip.w + 0.5;
    float depth = max(clip.z / clip.w, 0.0);
    if (!HAS_SOFT_SHADOWS) {
        return shadowTap(uv, map, depth);
    }
    vec2 texel = 1.25 / vec2(textureSize(shadowDepths, 0).xy);
    float sum = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            sum += shadowTap(uv + texel * vec2(x, y), map, depth);
        }
    }
    return sum / 9.0;
}

// Shadows fade out over the last tenth of their distance.
float fadeShadow(float lit, float depth) {
    return mix(lit, 1.0, clamp(10.0 * depth / lighting.shadowDistance - 9.0, 0.0, 1.0));
}

// The share of a directional light that reaches a point.
float sunShadow(uint light, vec3 fromEye, vec3 normal) {
    if (!HAS_SHADOWS || lighting.cascadeCount == 0 || lighting.shadowMaps[0].light != light) {
        return 1.0;
    }
    float depth = -dot(viewBack(), fromEye);
    uint map = 0;
    for (uint nearer = 0; nearer + 1 < lighting.cascadeCount; nearer++) {
        map += uint(depth > lighting.shadowMaps[nearer].end);
    }
    return fadeShadow(readShadowMap(map, fromEye, normal, lights[light].place, lighting.shadowMaps[map].texelMetres), depth);
}

// The same for a spot light, which lies at an offset from the point.
float spotShadow(uint light, vec3 fromEye, vec3 normal, vec3 offset) {
    if (HAS_SHADOWS) {
        for (uint map = lighting.cascadeCount; map < lighting.shadowMapCount; map++) {
            if (lighting.shadowMaps[map].light == light) {
                float texelMetres = lighting.shadowMaps[map].texelMetres * length(offset);
                return fadeShadow(readShadowMap(map, fromEye, normal, safeNormalize(offset), texelMetres), -dot(viewBack(), fromEye));
            }
        }
    }
    return 1.0;
}
