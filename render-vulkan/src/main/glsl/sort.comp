#version 450
#include "compute.glsl"
#include "draw_list.glsl"

// One invocation for each segment. It alone touches that segment's cells, so it needs no atomics.

layout(set = 0, binding = 0, std430) readonly buffer Buckets { uint buckets[]; };
layout(set = 0, binding = 1, std430) buffer Cells { uint total; uint cells[]; };
layout(set = 0, binding = 2, std430) writeonly buffer Visible { uint visible[]; };

void main() {
    uint segment = gl_GlobalInvocationID.x;
    uint end = min((segment + 1) * segmentRows, instanceCount);
    for (uint row = segment * segmentRows; row < end; row++) {
        uint bucket = buckets[row];
        if (bucket < DEFERRED) {
            visible[cells[cellOf(bucket, segment)]++] = row;
        }
    }
}
