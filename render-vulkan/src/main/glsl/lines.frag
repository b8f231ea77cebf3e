#version 450
#include "view.glsl"

layout(set = 0, binding = 2) uniform sampler2D depth;

layout(location = 0) flat in vec3 color;

layout(location = 0) out vec4 picture;

const float HIDDEN_OPACITY = 0.3;

// How far behind a surface a line still counts as on it, in the widths of a pixel there.
const float SLACK_PIXELS = 2.0;

// A line misses the centres of its pixels, so the surface that it lies on may be nearer there, by any amount if it is seen
// at a slant. But that surface is then farther in a neighbouring pixel.
float farthestAround(ivec2 pixel, ivec2 size) {
    float farthest = 1.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            farthest = min(farthest, texelFetch(depth, clamp(pixel + ivec2(x, y), ivec2(0), size - 1), 0).r);
        }
    }
    return farthest;
}

void main() {
    ivec2 size = textureSize(depth, 0);
    float surface = metresOfDepth(farthestAround(ivec2(gl_FragCoord.xy), size));
    float slack = SLACK_PIXELS * viewHeightAt(surface) / size.y;
    picture = vec4(color, metresOfDepth(gl_FragCoord.z) <= surface + slack ? 1.0 : HIDDEN_OPACITY);
}
