#version 450
#include "forward.glsl"
#include "pose.glsl"
#include "view.glsl"

layout(set = 0, binding = 1, std430) readonly buffer Poses { Pose poses[]; };
layout(set = 0, binding = 2, std430) readonly buffer Visible { uint visible[]; };
layout(set = 0, binding = 4, std430) readonly buffer Tints { uint tintBits[]; };

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;

layout(location = 0) out vec3 outFromEye;
layout(location = 1) out vec3 outNormal;
layout(location = 2) out vec2 outTexCoord;
layout(location = 3) flat out vec3 outBaseColor;

// The cofactors are the inverse transpose times the determinant, so they need no division, but a mirror negates them.
vec3 transformNormal(mat3 axes, vec3 n) {
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 scaled = cofactors * (isMirrored(axes) ? -n : n);
    return scaled * inversesqrt(max(dot(scaled, scaled), 1e-36));
}

// By the bits, because a driver may assume that floats are finite. Those of NaNs and negatives lie above infinity's.
vec3 tintOf(uint row) {
    if (draw.tintRows == 0) {
        return vec3(1.0);
    }
    const uvec3 INFINITY = uvec3(0x7F800000u);
    uvec3 bits = uvec3(tintBits[row], tintBits[draw.tintRows + row], tintBits[2 * draw.tintRows + row]);
    vec3 bounded = uintBitsToFloat(min(bits, floatBitsToUint(LARGEST_HALF_FLOAT)));
    return bounded * vec3(lessThanEqual(bits, INFINITY));
}

void main() {
    uint row = visible[gl_InstanceIndex];
    Pose pose = poses[row];
    mat3 axes = axesOf(pose);
    outFromEye = translationOf(pose) - view.eye + axes * position;
    outNormal = transformNormal(axes, normal);
    outTexCoord = texCoord;
    outBaseColor = draw.baseColor * tintOf(row);
    gl_Position = project(outFromEye);
}
