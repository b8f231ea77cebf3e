#version 450
#include "half_size.glsl"

layout(set = 0, binding = 2) uniform sampler2D source;

layout(location = 0) out vec4 blurred;

// The outer texels count half, so that each of the pattern's sixteen values counts the same.
void main() {
    ivec2 middle = ivec2(gl_FragCoord.xy);
    DepthPlane plane = planeAt(2 * middle);
    vec4 sum = vec4(0.0);
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            ivec2 texel = clamp(middle + ivec2(x, y), ivec2(0), textureSize(source, 0) - 1);
            float weight = (abs(x) == 2 ? 0.5 : 1.0) * (abs(y) == 2 ? 0.5 : 1.0) * likeness(plane, 2 * texel);
            sum += weight * vec4(texelFetch(source, texel, 0).rgb, 1.0);
        }
    }
    blurred = sum / sum.a;
}
