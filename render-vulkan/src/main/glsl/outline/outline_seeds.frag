#version 450
#include "outline_seed.glsl"
#include "view.glsl"

layout(set = 0, binding = 1) uniform sampler2DMS maskLayers;
layout(set = 0, binding = 2) uniform sampler2DMS maskDepths;
layout(set = 0, binding = 3) uniform sampler2D sceneDepth;

layout(location = 0) out uvec2 seed;

// The scene's depth is of other places in the pixel than the mask's, so the shape is hidden only if all around is nearer.
bool isBehindScene(ivec2 pixel, float depth) {
    float farthest = 1.0;
    for (int i = 0; i < 9; i++) {
        ivec2 other = clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), ivec2(view.size) - 1);
        farthest = min(farthest, texelFetch(sceneDepth, other, 0).r);
    }
    float surface = metresOfDepth(farthest);
    return metresOfDepth(depth) > surface + 2.0 * viewHeightAt(surface) / view.size.y;
}

// The pixel goes to the layer of its nearest sample.
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 layers;
    float layer = 0.0;
    float nearest = 0.0;
    for (int i = 0; i < MASK_SAMPLES; i++) {
        layers[i] = texelFetch(maskLayers, pixel, i).r;
        float depth = layers[i] > 0.0 ? texelFetch(maskDepths, pixel, i).r : 0.0;
        if (depth > nearest) {
            nearest = depth;
            layer = layers[i];
        }
    }
    seed = uvec2(0);
    if (layer > 0.0) {
        uint covered = uint(dot(vec4(equal(layers, vec4(layer))), vec4(1.0)));
        seed = uvec2(makeSeed(uint(round(255.0 * layer)), covered, isBehindScene(pixel, nearest)), floatBitsToUint(nearest));
    }
}
