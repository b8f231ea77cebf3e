#version 450
#include "outline_claim.glsl"

layout(set = 0, binding = 2) uniform usampler2D rows;

layout(location = 0) out vec4 picture;

// An outline covers an outlined shape only if it is of another layer and in front.
bool mayCover(uvec2 own, uint seed, ivec2 inRow) {
    if (layerOf(seed) == layerOf(own.x)) {
        return coverageOf(own.x) < 1.0;
    }
    return own.x == 0 || texelFetch(seeds, inRow + ivec2(offsetOf(seed), 0), 0).y > own.y;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uvec2 own = texelFetch(seeds, pixel, 0).xy;
    int last = min(outlineLayers.reach, textureSize(rows, 0).y - 1 - pixel.y);
    uint best = 0;
    float bestClaim = 0.0;
    for (int down = max(-outlineLayers.reach, -pixel.y); down <= last; down++) {
        uvec2 pair = texelFetch(rows, pixel + ivec2(0, down), 0).xy;
        for (int i = 0; i < 2 && pair[i] != 0; i++) {
            float claim = claimOf(pair[i], down);
            if (claim > bestClaim && mayCover(own, pair[i], pixel + ivec2(0, down))) {
                best = pair[i];
                bestClaim = claim;
            }
        }
    }
    picture = vec4(0.0);
    if (best != 0) {
        OutlineLayer layer = outlineLayers.all[layerOf(best) - 1];
        float radius = radiusOf(best);
        float opacity = min(radius - sqrt(max(radius * radius - bestClaim, 0.0)), min(layer.thickness, 1.0));
        // The shape's edge is already mixed with what is behind it, which the square keeps from showing as a seam.
        float inside = layerOf(best) == layerOf(own.x) ? coverageOf(own.x) : 0.0;
        picture = vec4(layer.color, opacity * (1.0 - inside * inside) * (isHidden(best) ? 1.0 - layer.occlusionStrength : 1.0));
    }
}
