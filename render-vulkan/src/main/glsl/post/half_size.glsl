#include "view.glsl"

// For the effects of a HalfSizePass. A texel of theirs stands for the pixel at twice its coordinates.

layout(set = 0, binding = 1) uniform sampler2D sceneDepth;

// The depth buffer around a pixel. Over a flat surface its values change evenly, in either projection.
struct DepthPlane {
    ivec2 pixel;
    float depth;
    vec2 slope;
    float tolerance;
};

float depthOf(ivec2 pixel) {
    return texelFetch(sceneDepth, clamp(pixel, ivec2(0), ivec2(view.size) - 1), 0).r;
}

// In view axes.
vec3 pointOf(vec2 pixel, float depth) {
    return viewPoint((pixel + 0.5) / view.size, metresOfDepth(depth));
}

// Towards the side on which the surface goes on more evenly, so that neither an edge nor a crease bends it.
float slopeAlong(ivec2 pixel, ivec2 axis, float depth) {
    float before = depthOf(pixel - axis);
    float after = depthOf(pixel + axis);
    float bendBefore = abs(depthOf(pixel - 2 * axis) - 2.0 * before + depth);
    float bendAfter = abs(depthOf(pixel + 2 * axis) - 2.0 * after + depth);
    bool hasBefore = dot(pixel, axis) >= 2.0;
    bool hasAfter = dot(view.size - pixel, axis) > 2.0;
    return hasBefore && (!hasAfter || bendBefore < bendAfter) ? depth - before : after - depth;
}

DepthPlane planeAt(ivec2 pixel) {
    // How far off the plane a point may be and still count as on it, in the widths of a pixel there.
    const float SLACK_PIXELS = 6.0;
    float depth = depthOf(pixel);
    vec2 slope = vec2(slopeAlong(pixel, ivec2(1, 0), depth), slopeAlong(pixel, ivec2(0, 1), depth));
    float perHeight = (view.projection.z + (view.orthographic != 0 ? 0.0 : depth)) * viewHeightAt(1.0);
    return DepthPlane(pixel, depth, slope, max(SLACK_PIXELS * perHeight / view.size.y, 1e-12));
}

// From 1 for a pixel on the plane to nearly 0 for one of another surface.
float likeness(DepthPlane plane, ivec2 pixel) {
    float off = (depthOf(pixel) - plane.depth - dot(plane.slope, pixel - plane.pixel)) / plane.tolerance;
    float share = 1.0 / (1.0 + min(off * off, 1e6));
    return share * share;
}

// Sixteen values from 0 to 1, spread over each square of four by four texels, which the blur then averages.
float patternAt(ivec2 texel) {
    int mixed = texel.x ^ texel.y;
    return (((mixed & 1) << 3 | (texel.y & 1) << 2 | (mixed & 2) | (texel.y & 2) >> 1) + 0.5) / 16.0;
}

// The value for a pixel, from those of the four texels around it that are on its surface.
vec3 enlarge(sampler2D image, DepthPlane plane) {
    ivec2 pixel = plane.pixel;
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        ivec2 texel = min(pixel / 2 + ivec2(corner & 1, corner >> 1), textureSize(image, 0) - 1);
        vec2 nearness = 1.01 - 0.5 * abs(2 * texel - pixel);
        sum += nearness.x * nearness.y * likeness(plane, 2 * texel) * vec4(texelFetch(image, texel, 0).rgb, 1.0);
    }
    return sum.rgb / sum.a;
}
