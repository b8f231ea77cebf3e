#version 450
#include "outline_claim.glsl"

// The best seed in the row, and the best of another layer, for the pixels that belong to the first one's shape.
layout(location = 0) out uvec2 best;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int last = min(outlineLayers.reach, textureSize(seeds, 0).x - 1 - pixel.x);
    vec2 claims = vec2(0.0);
    best = uvec2(0);
    for (int right = max(-outlineLayers.reach, -pixel.x); right <= last; right++) {
        uint seed = texelFetch(seeds, pixel + ivec2(right, 0), 0).x;
        if (seed == 0) {
            continue;
        }
        seed = withOffset(seed, right);
        float claim = claimOf(seed, 0);
        bool isRival = layerOf(seed) != layerOf(best.x);
        if (claim > claims.x) {
            best = uvec2(seed, isRival ? best.x : best.y);
            claims = vec2(claim, isRival ? claims.x : claims.y);
        } else if (isRival && claim > claims.y) {
            best.y = seed;
            claims.y = claim;
        }
    }
}
