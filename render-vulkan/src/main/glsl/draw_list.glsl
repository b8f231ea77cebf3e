#include "buckets.glsl"

// DrawList explains segments and cells.
layout(push_constant) uniform Constants {
    uint instanceCount;
    uint segmentRows;
    uint segmentCount;
    // Only CullPass pushes the rest.
    uint meshCount;
    uint columnRows;
    int layersColumn;
    int markColumn;
    uint frustum;
    uint test;
    float farMetres;
};

uint cellOf(uint bucket, uint segment) {
    return bucket * segmentCount + segment;
}
