#include "view.glsl"

// DepthPyramid explains the levels.
const int TILE_PIXELS = 8;

ivec2 tilesAt(int level) {
    int side = TILE_PIXELS << level;
    return (ivec2(view.size) + side - 1) / side;
}

int firstTileOf(int level) {
    int first = 0;
    for (int finer = 0; finer < level; finer++) {
        first += tilesAt(finer).x * tilesAt(finer).y;
    }
    return first;
}
