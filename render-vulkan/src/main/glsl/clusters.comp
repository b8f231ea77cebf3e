#version 450
#define LIGHTING_BINDING 1
#include "compute.glsl"
#include "lights.glsl"

// One invocation for each word of each mask. ClusterPass explains them: first the columns', then the rows', then the slices'.
layout(set = 0, binding = 3, std430) writeonly buffer Masks { uint masks[]; };

// The plane in view axes at which x (axis 0) or y (axis 1) crosses a share of the picture. It faces the greater shares.
vec4 sidePlane(uint axis, float share) {
    float edge = 2.0 * share - 1.0;
    vec4 plane = view.orthographic != 0 ? vec4(0.0, 0.0, 0.0, -edge) : vec4(0.0, 0.0, edge, 0.0);
    plane[axis] = view.projection[axis];
    return plane / length(plane.xyz);
}

vec4 slicePlane(uint slice) {
    float depth = slice == 0 ? 0.0 : slice == lighting.clusters.z ? 1e30 : exp((slice - lighting.slicing.y) / lighting.slicing.x);
    return vec4(0.0, 0.0, -1.0, -depth);
}

void main() {
    uvec3 cells = lighting.clusters;
    uint cell = gl_GlobalInvocationID.x / clusterWords();
    uint first = lighting.firstLocal + 32 * (gl_GlobalInvocationID.x % clusterWords());
    if (cell >= cells.x + cells.y + cells.z) {
        return;
    }
    uint axis = cell < cells.x ? 0 : cell < cells.x + cells.y ? 1 : 2;
    uint index = cell - (axis > 0 ? cells.x : 0) - (axis > 1 ? cells.y : 0);
    vec4 from = axis == 2 ? slicePlane(index) : sidePlane(axis, float(index) / cells[axis]);
    vec4 to = axis == 2 ? slicePlane(index + 1) : sidePlane(axis, float(index + 1) / cells[axis]);

    uint mask = 0;
    for (uint i = first; i < min(first + 32, lighting.lightCount); i++) {
        vec4 centre = vec4(view.rotation * measureFromEye(lights[i].place), 1.0);
        // With a little over, for the rounding of a pixel's own place.
        float reach = 1.001 / max(lights[i].inverseRange, 1e-30) + 1e-4 * length(centre);
        if (dot(from, centre) >= -reach && dot(to, centre) <= reach) {
            mask |= 1u << (i - first);
        }
    }
    masks[gl_GlobalInvocationID.x] = mask;
}
