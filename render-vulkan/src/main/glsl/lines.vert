#version 450
#include "view.glsl"

// Each line is one end, the other end and a colour.
layout(set = 0, binding = 1, std430) readonly buffer Lines { float values[]; };

layout(location = 0) flat out vec3 outColor;

vec3 triple(int index) {
    return vec3(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
}

void main() {
    int line = gl_VertexIndex / 2;
    outColor = min(triple(3 * line + 2), 1.0);
    gl_Position = project(measureFromEye(triple(3 * line + gl_VertexIndex % 2)));
}
