#version 450
#include "pixel.glsl"

layout(push_constant) uniform BackgroundConstants { vec3 plainBackground; };

layout(location = 0) out vec4 outBackground;

// The scene is still being drawn and cannot be read.
vec3 colorAt(vec2 uv) {
    return plainBackground;
}

float depthAt(vec2 uv) {
    return min(view.far, FARTHEST_PIXEL_METRES);
}

void main() {
    outBackground = vec4(shadeThisPixel(plainBackground, true), 1.0);
}
