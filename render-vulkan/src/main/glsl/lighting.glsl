#include "shadows.glsl"

// The light that arrives at a point, for a fragment shader that has ViewLighting's bindings from LIGHTING_BINDING on.

layout(set = 0, binding = LIGHTING_BINDING + 2, std430) readonly buffer Masks { uint clusterMasks[]; };

// The inverse square, faded to nothing at the range as glTF recommends, and capped within a centimetre.
float falloff(float distance2, float inverseRange) {
    float reach2 = distance2 * inverseRange * inverseRange;
    return clamp(1.0 - reach2 * reach2, 0.0, 1.0) / max(distance2, 1e-4);
}

// What a point or spot light sends to a point, and from where. In the air, the normal is zero.
vec3 localLightAt(uint index, vec3 fromEye, vec3 normal, out vec3 toLight) {
    vec3 offset = measureFromEye(lights[index].place) - fromEye;
    toLight = safeNormalize(offset);
    float share = falloff(dot(offset, offset), lights[index].inverseRange);
    if (HAS_SPOT_LIGHTS && lights[index].kind == SPOT) {
        vec3 cone = lights[index].shape.xyz;
        float inside = min(cone.y - cone.x * dot(lights[index].aim.xyz, toLight), 1.0);
        share *= inside > 0.0 && share > 0.0 ? pow(inside, cone.z) * spotShadow(index, fromEye, normal, offset) : 0.0;
    }
    return lights[index].color * share;
}

// Where the three masks of a cluster start. It is the one at a place in the picture, from 0 to 1, and a depth in metres.
uvec3 clusterAt(vec2 uv, float depth) {
    uvec3 cells = lighting.clusters;
    vec3 place = vec3(uv * cells.xy, log(max(depth, 1e-6)) * lighting.slicing.x + lighting.slicing.y);
    uvec3 cell = uvec3(clamp(place, vec3(0.0), vec3(cells - 1)));
    return (cell + uvec3(0, cells.x, cells.x + cells.y)) * clusterWords();
}

// A bit for each of 32 local lights that may reach a cluster. Without clusters, all of them may.
uint clusterLights(uvec3 cluster, uint word) {
    if (HAS_CLUSTERS) {
        return clusterMasks[cluster.x + word] & clusterMasks[cluster.y + word] & clusterMasks[cluster.z + word];
    }
    return 0xFFFFFFFFu >> (32 - min(lighting.lightCount - lighting.firstLocal - 32 * word, 32));
}

// The fog's colour along a unit vector from the eye.
vec3 fogColorAlong(vec3 direction) {
    float near = 0.5 + 0.5 * dot(direction, lighting.toFogGlow);
    float cubed = near * near * near;
    return lighting.fogColor + cubed * cubed * lighting.fogGlow;
}

// What fog leaves of a surface so many metres away.
float clearnessAt(float metres) {
    return exp(-lighting.fogDensity * metres) * clamp(1.0 - (metres - lighting.fogStart) * lighting.fogPerMetre, 0.0, 1.0);
}
