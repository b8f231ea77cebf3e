#define OUTLINE_BINDING 0
#include "outline_layers.glsl"
#include "outline_seed.glsl"

// Each seed with the bits of its depth.
layout(set = 0, binding = 1) uniform usampler2D seeds;

// The distance from a seed's centre at which its outline has faded out.
float radiusOf(uint seed) {
    return outlineLayers.all[layerOf(seed) - 1].thickness + coverageOf(seed);
}

// It is positive within the outline of a seed so many rows away. The rows add a term of their own, so the best seed in a row is
// the best for every pixel of the column, and two passes along lines find exact circles.
float claimOf(uint seed, int rows) {
    return radiusOf(seed) * radiusOf(seed) - offsetOf(seed) * offsetOf(seed) - rows * rows;
}
