#version 450
#include "compute.glsl"
#include "pyramid.glsl"

layout(set = 0, binding = 1) uniform sampler2D depth;
layout(set = 0, binding = 2, std430) buffer Pyramid { float pyramid[]; };

layout(push_constant) uniform Constants { int level; };

void main() {
    int index = int(gl_GlobalInvocationID.x);
    ivec2 tiles = tilesAt(level);
    if (index >= tiles.x * tiles.y) {
        return;
    }
    ivec2 tile = ivec2(index % tiles.x, index / tiles.x);
    float farthest = 1.0;
    if (level == 0) {
        for (int i = 0; i < TILE_PIXELS * TILE_PIXELS; i++) {
            ivec2 pixel = min(tile * TILE_PIXELS + ivec2(i % TILE_PIXELS, i / TILE_PIXELS), ivec2(view.size) - 1);
            farthest = min(farthest, texelFetch(depth, pixel, 0).r);
        }
    } else {
        ivec2 finer = tilesAt(level - 1);
        int first = firstTileOf(level - 1);
        for (int i = 0; i < 4; i++) {
            ivec2 quarter = min(2 * tile + ivec2(i % 2, i / 2), finer - 1);
            farthest = min(farthest, pyramid[first + quarter.y * finer.x + quarter.x]);
        }
    }
    pyramid[firstTileOf(level) + index] = farthest;
}
