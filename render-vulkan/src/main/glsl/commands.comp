#version 450
#include "compute.glsl"
#include "draw_list.glsl"
#include "meshes.glsl"

// One work group for each bucket. It replaces each of the bucket's counts with the position in the visible list of that
// segment's first instance. Which range a bucket gets varies from run to run, but nothing drawn depends on that.

struct DrawCommand {
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int vertexOffset;
    uint firstInstance;
};

layout(set = 0, binding = 0, std430) readonly buffer Meshes { Mesh meshes[]; };
layout(set = 0, binding = 1, std430) readonly buffer IndexCounts { uint indexCounts[]; };
layout(set = 0, binding = 2, std430) buffer Cells { uint total; uint cells[]; };
layout(set = 0, binding = 3, std430) writeonly buffer Commands { DrawCommand commands[]; };

// For each invocation's share of the segments: first how many instances it has, then where they start.
shared uint shares[GROUP_SIZE];

void placeBucket(Mesh mesh, uint mirrored) {
    uint count = 0;
    for (uint i = 0; i < GROUP_SIZE; i++) {
        count += shares[i];
    }
    uint first = atomicAdd(total, count);
    for (uint part = mesh.firstPart; part < mesh.firstPart + mesh.partCount; part++) {
        commands[part * BUCKETS_PER_MESH + mirrored] = DrawCommand(indexCounts[part], count, 0, 0, first);
    }
    uint position = first;
    for (uint i = 0; i < GROUP_SIZE; i++) {
        uint share = shares[i];
        shares[i] = position;
        position += share;
    }
}

void main() {
    uint meshIndex = gl_WorkGroupID.x;
    uint mirrored = gl_WorkGroupID.y;
    uint bucket = meshIndex * BUCKETS_PER_MESH + mirrored;
    uint self = gl_LocalInvocationID.x;
    uint segmentsEach = (segmentCount + GROUP_SIZE - 1) / GROUP_SIZE;
    uint begin = cellOf(bucket, min(self * segmentsEach, segmentCount));
    uint end = cellOf(bucket, min((self + 1) * segmentsEach, segmentCount));

    uint share = 0;
    for (uint cell = begin; cell < end; cell++) {
        share += cells[cell];
    }
    shares[self] = share;
    barrier();
    if (self == 0) {
        placeBucket(meshes[meshIndex], mirrored);
    }
    barrier();
    uint position = shares[self];
    for (uint cell = begin; cell < end; cell++) {
        uint count = cells[cell];
        cells[cell] = position;
        position += count;
    }
}
