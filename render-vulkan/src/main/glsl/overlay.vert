#version 450

#include "overlay.glsl"

layout(set = 0, binding = 0, std430) readonly buffer Quads {
    Quad quads[];
};

layout(push_constant) uniform Constants {
    vec2 pictureSize;
};

layout(location = 0) flat out vec4 clip;
layout(location = 1) flat out vec4 part;
layout(location = 2) flat out vec4 rectangle;
layout(location = 3) flat out vec4 shape;
layout(location = 4) flat out uvec4 look;

const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

void main() {
    Quad quad = quads[gl_VertexIndex / 6];
    clip = quad.clip;
    part = quad.part;
    rectangle = quad.rectangle;
    shape = quad.shape;
    look = quad.look;

    // A slanted edge fades over the pixels beside it.
    bool slanted = shape.y != 0.0;
    vec2 corner = CORNERS[gl_VertexIndex % 6] * (rectangle.zw + (slanted ? 1.0 : 0.0));
    vec2 pixel = rectangle.xy + corner.x * shape.xy + corner.y * vec2(-shape.y, shape.x);
    if (!slanted) {
        pixel = clamp(pixel, clip.xy, clip.zw);
    }
    gl_Position = vec4(2.0 * pixel / pictureSize - 1.0, 0.0, 1.0);
}
