#include "pyramid.glsl"

layout(set = 0, binding = 6, std430) readonly buffer Pyramid { float pyramid[]; };

// Whether the box around a sphere lies wholly behind the depth pyramid, which was drawn through the given frustum.
bool isHidden(vec3 fromEye, float radius, uint drawnThrough) {
    vec3 low = vec3(1e30);
    vec3 high = vec3(-1e30);
    for (int corner = 0; corner < 8; corner++) {
        vec3 side = 2.0 * vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 1.0;
        vec4 clip = view.frusta[drawnThrough].clip * vec4(fromEye + radius * side, 1.0);
        if (clip.z >= clip.w) {
            return false;
        }
        low = min(low, clip.xyz / clip.w);
        high = max(high, clip.xyz / clip.w);
    }
    if (any(greaterThan(low.xy, vec2(1.0))) || any(lessThan(high.xy, vec2(-1.0)))) {
        return false;
    }
    // A pixel more on each side, since the depth is that of one sample in each.
    ivec2 first = ivec2(clamp((0.5 * low.xy + 0.5) * view.size - 1.0, vec2(0.0), view.size - 1.0)) / TILE_PIXELS;
    ivec2 last = ivec2(clamp((0.5 * high.xy + 0.5) * view.size + 1.0, vec2(0.0), view.size - 1.0)) / TILE_PIXELS;
    int level = max(0, findMSB(max(last.x - first.x, last.y - first.y)) - 1);
    int start = firstTileOf(level);
    int columns = tilesAt(level).x;
    float farthest = 1.0;
    for (int y = first.y >> level; y <= last.y >> level; y++) {
        for (int x = first.x >> level; x <= last.x >> level; x++) {
            farthest = min(farthest, pyramid[start + y * columns + x]);
        }
    }
    return high.z < farthest;
}
