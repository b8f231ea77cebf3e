#version 450
#include "pose.glsl"
#include "view.glsl"

layout(set = 0, binding = 1, std430) readonly buffer Poses { Pose poses[]; };
layout(set = 0, binding = 2, std430) readonly buffer Visible { uint visible[]; };

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;

layout(location = 0) out vec3 outFromEye;
layout(location = 1) out vec3 outNormal;
layout(location = 2) out vec2 outTexCoord;

// The cofactors are the inverse transpose times the determinant, so they need no division, but a mirror negates them.
vec3 transformNormal(mat3 axes, vec3 n) {
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 scaled = cofactors * (isMirrored(axes) ? -n : n);
    return scaled * inversesqrt(max(dot(scaled, scaled), 1e-36));
}

void main() {
    Pose pose = poses[visible[gl_InstanceIndex]];
    mat3 axes = axesOf(pose);
    outFromEye = translationOf(pose) - view.eye + axes * position;
    outNormal = transformNormal(axes, normal);
    outTexCoord = texCoord;
    gl_Position = project(outFromEye);
}
