#version 450
#include "compute.glsl"
#include "pose.glsl"

// Blending two matrices would shrink whatever turns. So each is split into a rotation and a shape (scale, shear and
// mirror, in the instance's own axes); the rotation turns at a steady rate and only the shape is blended.

layout(set = 0, binding = 0, std430) readonly buffer Previous { float previous[]; };
layout(set = 0, binding = 1, std430) readonly buffer Current { float current[]; };
layout(set = 0, binding = 2, std430) writeonly buffer Poses { Pose poses[]; };

layout(push_constant) uniform Constants {
    uint instanceCount;
    uint columnRows;
    float interpolation;
};

// Finds the rotation that keeps the x axis and the xy plane. Fails when those have collapsed.
bool findRotation(mat3 axes, out mat3 rotation) {
    vec3 x = normalize(axes[0]);
    vec3 normal = cross(x, normalize(axes[1]));
    vec3 z = normalize(normal);
    rotation = mat3(x, cross(z, x), z);
    return dot(axes[0], axes[0]) > 1e-30 && dot(axes[1], axes[1]) > 1e-30 && dot(normal, normal) > 1e-8;
}

// Each branch gives the quaternion times one of its own components; the one taken is never near zero.
vec4 toQuaternion(mat3 m) {
    vec3 diagonal = vec3(m[0][0], m[1][1], m[2][2]);
    float trace = diagonal.x + diagonal.y + diagonal.z;
    vec3 squares = 1.0 + 2.0 * diagonal - trace;
    vec3 skew = vec3(m[1][2] - m[2][1], m[2][0] - m[0][2], m[0][1] - m[1][0]);
    vec3 sums = vec3(m[1][2] + m[2][1], m[2][0] + m[0][2], m[0][1] + m[1][0]);
    if (trace > 0.0) {
        return normalize(vec4(skew, 1.0 + trace));
    } else if (squares.x >= max(squares.y, squares.z)) {
        return normalize(vec4(squares.x, sums.z, sums.y, skew.x));
    } else if (squares.y >= squares.z) {
        return normalize(vec4(sums.z, squares.y, sums.x, skew.y));
    }
    return normalize(vec4(sums.y, sums.x, squares.z, skew.z));
}

// The given fraction of a turn, the short way round.
vec4 partOfTurn(vec4 turn, float fraction) {
    vec4 q = turn.w < 0.0 ? -turn : turn;
    if (q.w > 0.99) {
        // For small turns a straight line is closer than some devices' trigonometry.
        return normalize(mix(vec4(0.0, 0.0, 0.0, 1.0), q, fraction));
    }
    float halfAngle = fraction * acos(q.w);
    return normalize(vec4(normalize(q.xyz) * sin(halfAngle), cos(halfAngle)));
}

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

mat3 interpolateAxes(mat3 from, mat3 to, float t) {
    // No turn leads to a mirror image, so a flip happens at once.
    if (from == to || isMirrored(from) != isMirrored(to) && determinant(from) != 0.0 && determinant(to) != 0.0) {
        return to;
    }
    mat3 fromRotation;
    mat3 toRotation;
    if (!findRotation(from, fromRotation) || !findRotation(to, toRotation)) {
        return from * (1.0 - t) + to * t;
    }
    mat3 turn = toRotation * transpose(fromRotation);
    mat3 unturned = from * (1.0 - t) + transpose(turn) * to * t;
    vec4 q = partOfTurn(toQuaternion(turn), t);
    return mat3(rotate(q, unturned[0]), rotate(q, unturned[1]), rotate(q, unturned[2]));
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row >= instanceCount) {
        return;
    }
    mat4x3 from;
    mat4x3 to;
    for (uint column = 0; column < 12; column++) {
        from[column / 3][column % 3] = previous[column * columnRows + row];
        to[column / 3][column % 3] = current[column * columnRows + row];
    }
    if (interpolation >= 1.0) {
        poses[row] = makePose(mat3(to), to[3]);
    } else if (interpolation <= 0.0) {
        poses[row] = makePose(mat3(from), from[3]);
    } else {
        // Unlike mix(), this leaves whatever stands still exactly in its place.
        vec3 translation = from[3] + (to[3] - from[3]) * interpolation;
        poses[row] = makePose(interpolateAxes(mat3(from), mat3(to), interpolation), translation);
    }
}
