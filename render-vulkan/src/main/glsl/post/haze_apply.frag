#version 450
#include "haze.glsl"

layout(set = 0, binding = 2) uniform sampler2D scattered;

layout(location = 0) out vec4 haze;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    haze = vec4(enlarge(scattered, pixel), 1.0 - transmittance(rayOf(pixel).metres));
}
