#version 450
#include "half_size.glsl"

layout(set = 0, binding = 2) uniform sampler2D shade;

layout(location = 0) out vec4 factor;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    factor = vec4(depthOf(pixel) == 0.0 ? 1.0 : exp(-enlarge(shade, planeAt(pixel)).r));
}
