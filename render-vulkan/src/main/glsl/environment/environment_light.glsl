#include "environment.glsl"
#include "surface.glsl"

// Image-based light, for a fragment shader that has GpuEnvironment's bindings from ENVIRONMENT_BINDING on.

layout(set = 0, binding = ENVIRONMENT_BINDING + 1) uniform samplerCube reflectionMap;
layout(set = 0, binding = ENVIRONMENT_BINDING + 2) uniform samplerCube irradianceMap;
layout(set = 0, binding = ENVIRONMENT_BINDING + 3) uniform sampler2D reflectanceTable;

// The shares of light that facets mirror at the first bounce and at all later ones (Fdez-Aguera, 2019).
void bounce(vec3 headOn, vec2 table, out vec3 first, out vec3 later) {
    first = headOn * table.x + table.y;
    vec3 again = max(1.0 - table.x - table.y, 0.0) * (headOn + (1.0 - headOn) / 21.0);
    later = first * again / max(1.0 - again, 1e-3);
}

// The angle that one pixel mirrors. It takes derivatives, so it must come before any discard.
float mirroredRadians(Surface s) {
    vec3 direction = mirrorDirection(s);
    return IS_FACELESS ? 0.0 : min(max(length(dFdx(direction)), length(dFdy(direction))), 0.5);
}

vec3 blurredReflection(Surface s, float roughness, float pixelRadians) {
    // Where one pixel mirrors a wide angle, a sharp reflection would sparkle.
    float alpha = max(max(roughness * roughness, 0.25 * pixelRadians), 1e-5);
    float level = environment.roughestLevel + environment.levelsPerOctave * log2(alpha);
    return textureLod(reflectionMap, environmentDirection(mirrorDirection(s)), level).rgb;
}

// Metal and dielectric each give back all that they do not absorb, so their mix does too.
vec3 reflectEnvironment(Surface s, Fragment f, float pixelRadians) {
    float roughness = clamp(f.roughness, 0.0, 1.0);
    float nv = clamp(dot(s.normal, s.toEye), 0.0, 1.0);
    vec2 texels = textureSize(reflectanceTable, 0);
    vec2 table = textureLod(reflectanceTable, (vec2(nv, roughness) * (texels - 1.0) + 0.5) / texels, 0.0).rg;
    vec3 metalFirst, metalLater, coatFirst, coatLater;
    bounce(clamp(f.baseColor, 0.0, 1.0), table, metalFirst, metalLater);
    bounce(vec3(0.04), table, coatFirst, coatLater);
    float metal = clamp(f.metallic, 0.0, 1.0);
    vec3 mirrored = s.shine * mix(coatFirst, metalFirst, metal);
    vec3 scattered = mix(coatLater + f.baseColor * (1.0 - coatFirst - coatLater), metalLater, metal);

    // A narrow lobe escapes a crease when it is seen head on, and a wide one is hidden as scattered light is (Lagarde, 2014).
    float open = clamp(f.occlusion, 0.0, 1.0);
    float lobeOpen = clamp(pow(max(nv + open, 1e-6), exp2(-16.0 * roughness * roughness - 1.0)) - 1.0 + open, 0.0, 1.0);
    vec3 irradiance = textureLod(irradianceMap, environmentDirection(s.normal), 0.0).rgb;
    return environment.strength * (mirrored * lobeOpen * blurredReflection(s, roughness, pixelRadians) + scattered * open * irradiance);
}
