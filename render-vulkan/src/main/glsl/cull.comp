#version 450
#include "compute.glsl"
#include "draw_list.glsl"
#include "meshes.glsl"
#include "play.glsl"
#include "pose.glsl"
#include "view.glsl"
#include "occlusion.glsl"

// As Culling.Test numbers them.
const uint TEST_OUTLINED = 1;
const uint TEST_UNOCCLUDED = 2;
const uint TEST_DEFERRED = 3;

layout(set = 0, binding = 1, std430) readonly buffer Poses { Pose poses[]; };
layout(set = 0, binding = 2, std430) readonly buffer Attributes { uint attributes[]; };
layout(set = 0, binding = 3, std430) readonly buffer Meshes { Mesh meshes[]; };
layout(set = 0, binding = 4, std430) writeonly buffer Buckets { uint buckets[]; };
layout(set = 0, binding = 5, std430) buffer Cells { uint total; uint cells[]; };
layout(set = 0, binding = 7, std430) readonly buffer Earlier { uint earlierBuckets[]; };
layout(set = 0, binding = 8, std430) readonly buffer Plays { Play plays[]; };

// By the exponent's bits, because a driver may assume that floats are finite and drop isnan().
bool isFinite(vec4 v) {
    const uvec4 EXPONENT = uvec4(0x7F800000u);
    return all(notEqual(floatBitsToUint(v) & EXPONENT, EXPONENT));
}

bool isInFrustum(vec3 fromEye, float radius) {
    bool inside = true;
    for (int side = 0; side < 6; side++) {
        inside = inside && dot(view.frusta[frustum].planes[side], vec4(fromEye, 1.0)) >= -radius;
    }
    return inside;
}

bool isWanted(uint row) {
    uint layers = layersColumn < 0 ? 1 : attributes[layersColumn * columnRows + row];
    if (test == TEST_OUTLINED && (markColumn < 0 || attributes[markColumn * columnRows + row] == 0)) {
        return false;
    } else if (test == TEST_DEFERRED && (earlierBuckets[row] < DEFERRED || earlierBuckets[row] == NO_BUCKET)) {
        return false;
    }
    return (layers & view.layers) != 0;
}

// Always by the camera, so that a shadow has the shape that is seen.
uint chooseLevel(uint meshIndex, vec3 origin, mat3 axes, float stretch) {
    Mesh mesh = meshes[meshIndex];
    float away = length(origin + axes * mesh.center);
    float size = 2.0 * mesh.radius * stretch / viewHeightAt(max(away, 1e-18));
    uint level = meshIndex;
    for (uint coarser = mesh.firstDetail; coarser < mesh.firstDetail + mesh.detailCount; coarser++) {
        if (mesh.byScreenSize != 0 ? size < meshes[coarser].limit : away > meshes[coarser].limit) {
            level = coarser;
        }
    }
    return level;
}

// The coarsest simplified variant that is good enough at the nearest point of the bounds, or else the level itself.
uint simplify(uint level, Mesh mesh, vec3 fromEye, float stretch) {
    float away = length(fromEye);
    // What is beside or behind the camera shows only by its shadow.
    float depth = max(-dot(viewBack(), fromEye), 0.5 * away);
    float pixelSize = viewHeightAt(max(depth - mesh.radius * stretch, 0.0)) / view.size.y;
    bool mayBeSimplified = mesh.rigged == 0 || away > farMetres;
    uint end = mayBeSimplified ? mesh.firstVariant + mesh.variantCount : 0;
    for (uint step = mesh.firstVariant + mesh.rigged; step < end && meshes[step].limit * stretch <= pixelSize; step++) {
        level = step;
    }
    return level;
}

uint chooseBucket(uint row) {
    uint meshIndex = attributes[row];
    Pose pose = poses[row];
    if (meshIndex >= meshCount || !isWanted(row) || !isFinite(pose.x) || !isFinite(pose.y) || !isFinite(pose.z)) {
        return NO_BUCKET;
    }
    mat3 axes = axesOf(pose);
    float stretch = largestStretch(axes);
    vec3 origin = measureFromEye(translationOf(pose));
    uint level = chooseLevel(meshIndex, origin, axes, stretch);
    Mesh mesh = meshes[level];
    vec3 fromEye = origin + axes * mesh.center;
    float radius = mesh.radius * stretch;
    bool skinned = false;
    if (mesh.rigged != 0) {
        radius = max(radius, (plays[row].reach + mesh.margin) * stretch);
        skinned = plays[row].frame == BY_PALETTE;
    }
    if (mesh.partCount == 0 || !isInFrustum(fromEye, radius)) {
        return NO_BUCKET;
    }
    level = skinned ? mesh.firstVariant : simplify(level, mesh, fromEye, stretch);
    uint bucket = level * BUCKETS_PER_MESH + uint(isMirrored(axes));
    if (test >= TEST_UNOCCLUDED && mesh.occlusion != NO_OCCLUSION
            && isHidden(fromEye, radius, test == TEST_DEFERRED ? CAMERA_FRUSTUM : OCCLUSION_FRUSTUM)) {
        return mesh.occlusion == OPTIMISTIC ? bucket | DEFERRED : NO_BUCKET;
    }
    return bucket;
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row >= instanceCount) {
        return;
    }
    uint bucket = chooseBucket(row);
    buckets[row] = bucket;
    if (bucket < DEFERRED) {
        atomicAdd(cells[cellOf(bucket, row / segmentRows)], 1);
    }
}
