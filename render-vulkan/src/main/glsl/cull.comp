#version 450
#include "compute.glsl"
#include "draw_list.glsl"
#include "meshes.glsl"
#include "pose.glsl"
#include "view.glsl"

layout(set = 0, binding = 1, std430) readonly buffer Poses { Pose poses[]; };
layout(set = 0, binding = 2, std430) readonly buffer MeshIndices { uint meshIndices[]; };
layout(set = 0, binding = 3, std430) readonly buffer Meshes { Mesh meshes[]; };
layout(set = 0, binding = 4, std430) writeonly buffer Buckets { uint buckets[]; };
layout(set = 0, binding = 5, std430) buffer Cells { uint total; uint cells[]; };

// By the exponent's bits, because a driver may assume that floats are finite and drop isnan().
bool isFinite(vec4 v) {
    const uvec4 EXPONENT = uvec4(0x7F800000u);
    return all(notEqual(floatBitsToUint(v) & EXPONENT, EXPONENT));
}

// The most that the axes can lengthen any vector: exact when they are perpendicular, and generous under shear, where
// the longest axis alone would be too little.
float largestStretch(mat3 axes) {
    mat3 products = transpose(axes) * axes;
    vec3 sums = abs(products[0]) + abs(products[1]) + abs(products[2]);
    return sqrt(max(sums.x, max(sums.y, sums.z)));
}

uint chooseBucket(uint row) {
    uint meshIndex = meshIndices[row];
    Pose pose = poses[row];
    if (meshIndex >= meshCount || !isFinite(pose.x) || !isFinite(pose.y) || !isFinite(pose.z)) {
        return NO_BUCKET;
    }
    Mesh mesh = meshes[meshIndex];
    mat3 axes = axesOf(pose);
    vec3 fromEye = translationOf(pose) - view.eye + axes * mesh.center;
    if (!sphereInView(fromEye, mesh.radius * largestStretch(axes))) {
        return NO_BUCKET;
    }
    return meshIndex * BUCKETS_PER_MESH + uint(isMirrored(axes));
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row >= instanceCount) {
        return;
    }
    uint bucket = chooseBucket(row);
    buckets[row] = bucket;
    if (bucket != NO_BUCKET) {
        atomicAdd(cells[cellOf(bucket, row / segmentRows)], 1);
    }
}
