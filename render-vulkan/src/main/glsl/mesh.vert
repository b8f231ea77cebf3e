#version 450
#include "buckets.glsl"
#include "mesh.glsl"
#include "pose.glsl"

layout(set = 0, binding = 1, std430) readonly buffer Poses { Pose poses[]; };
layout(set = 0, binding = 3, std430) readonly buffer Visible { uint visibleRows[]; };
layout(set = 0, binding = 4, std430) readonly buffer Buckets { uint buckets[]; };

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inTexCoords;
layout(location = 3) in vec4 inTangent;
layout(location = 4) in vec2 inSecondTexCoords;
layout(location = 5) in vec4 inColor;

layout(location = 0) out vec3 outFromEye;
layout(location = 1) out vec3 outNormal;
layout(location = 2) out vec4 outTangent;
layout(location = 3) out vec4 outTexCoords;
layout(location = 4) out vec4 outColor;
layout(location = 5) out vec4 outCustom;
layout(location = 6) flat out uint outRow;

// Variants of this shader must agree on a vertex's depth, for a decal on its wall and an outline on its mesh.
invariant gl_Position;

// Games' shaders are written against this.
struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 color;
    vec4 custom;
    mat4x3 transform;
    float time;
    vec3 eye;
    vec3 toViewer;
};

#include "vertex_hook.glsl"

// The cofactors are the inverse transpose times the determinant, so they need no division, but a mirror negates them.
vec3 transformNormal(mat3 axes, vec3 n) {
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 scaled = cofactors * (isMirrored(axes) ? -n : n);
    return scaled * inversesqrt(max(dot(scaled, scaled), 1e-36));
}

vec4 transformTangent(mat3 axes, vec4 t) {
    return HAS_TANGENTS ? vec4(safeNormalize(axes * t.xyz), isMirrored(axes) ? -t.w : t.w) : vec4(0.0);
}

#include "deform.glsl"

// Whether the draw list has a sorted row in the level that is being drawn, or in one of its variants.
bool isListed(uint row) {
    uint level = (buckets[row] & ~DEFERRED) / BUCKETS_PER_MESH;
    return level == draw.level || level - draw.firstVariant < draw.variantCount;
}

// By the bits, because a driver may assume that floats are finite. Those of NaNs and negatives lie above infinity's.
vec3 tintOf(uint row) {
    if (draw.tintColumn < 0) {
        return vec3(1.0);
    }
    const uvec3 INFINITY = uvec3(0x7F800000u);
    int red = draw.tintColumn;
    uvec3 bits = uvec3(attributeOf(red, row), attributeOf(red + 1, row), attributeOf(red + 2, row));
    vec3 bounded = uintBitsToFloat(min(bits, floatBitsToUint(LARGEST_HALF_FLOAT)));
    return bounded * vec3(lessThanEqual(bits, INFINITY));
}

// From an instance towards the camera, or against the axis of the light whose shadow map is being drawn. Depth is reversed.
vec3 directionToViewer(Pose pose) {
    mat4 clip = view.frusta[draw.frustum].clip;
    return draw.frustum < FIRST_SHADOW_FRUSTUM
            ? directionToEye(measureFromEye(translationOf(pose)))
            : safeNormalize(vec3(clip[0].z, clip[1].z, clip[2].z));
}

void main() {
    uint entry = visibleRows[gl_InstanceIndex];
    uint row = entry & ~BACK_FACES;
    Pose pose = poses[row];
    mat3 axes = axesOf(pose);
    vec4 color = (HAS_VERTEX_COLORS ? inColor : vec4(1.0)) * vec4(tintOf(row), 1.0);
    Shape shape = deform(Shape(inPosition, inNormal, inTangent), row);
    Vertex v = Vertex(
            shape.position, shape.normal, inTexCoords, color, vec4(0.0),
            mat4x3(axes[0], axes[1], axes[2], translationOf(pose)), view.time, view.eye, directionToViewer(pose));
    loadParameters();
    loadInstance(row);
    vertex(v);

    outFromEye = measureFromEye(translationOf(pose)) + axes * v.position;
    outNormal = transformNormal(axes, v.normal);
    outTangent = transformTangent(axes, shape.tangent);
    outTexCoords = vec4(v.uv, HAS_SECOND_TEX_COORDS ? inSecondTexCoords : vec2(0.0));
    outColor = v.color;
    outCustom = v.custom;
    outRow = entry | (IS_SORTED && isMirrored(axes) ? MIRRORED : 0);
    gl_PointSize = 1.0;
    gl_Position = view.frusta[draw.frustum].clip * vec4(outFromEye, 1.0);
    if (IS_SORTED && !isListed(row)) {
        gl_Position = vec4(0.0, 0.0, -1.0, 1.0);
    }
}
