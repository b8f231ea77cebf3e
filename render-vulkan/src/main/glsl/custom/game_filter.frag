#version 450
#include "pixel.glsl"

layout(set = 0, binding = 1) uniform sampler2D filteredColors;
layout(set = 0, binding = 2) uniform sampler2D filteredDepths;

layout(location = 0) out vec4 outFiltered;

vec3 colorAt(vec2 uv) {
    return textureLod(filteredColors, uv, 0.0).rgb;
}

float depthAt(vec2 uv) {
    return min(metresOfDepth(textureLod(filteredDepths, uv, 0.0).r), FARTHEST_PIXEL_METRES);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 texel = texelFetch(filteredColors, pixel, 0);
    outFiltered = vec4(shadeThisPixel(texel.rgb, texelFetch(filteredDepths, pixel, 0).r == 0.0), texel.a);
}
