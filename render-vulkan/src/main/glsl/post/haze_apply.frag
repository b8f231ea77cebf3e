#version 450
#include "haze.glsl"

layout(constant_id = 0) const uint IS_MULTISAMPLED = 0;

layout(set = 0, binding = 2) uniform sampler2D scattered;
layout(set = 0, binding = 3) uniform sampler2D clearRadiance;

layout(location = 0) out vec4 radiance;

vec4 radianceAt(ivec2 pixel) {
    return texelFetch(clearRadiance, clamp(pixel, ivec2(0), ivec2(view.size) - 1), 0);
}

// A colour as it is seen through the haze in front of a surface.
vec4 veil(vec4 color, DepthPlane surface) {
    float through = transmittance(rayOf(surface.pixel).metres);
    return through * color + vec4(enlarge(scattered, surface), 1.0 - through);
}

// The step to the neighbour that lies across a silhouette, if there is one. Of two, it is that with the clearer change of colour.
ivec2 stepAcrossEdge(DepthPlane plane) {
    ivec2 best = ivec2(0);
    float bestContrast = 0.0;
    for (int i = 0; i < 2; i++) {
        ivec2 axis = ivec2(i, 1 - i);
        float side = likeness(plane, plane.pixel - axis) - likeness(plane, plane.pixel + axis);
        float contrast = abs(side) > 0.9 ? distance(radianceAt(plane.pixel - axis), radianceAt(plane.pixel + axis)) : 0.0;
        if (contrast > bestContrast) {
            best = side > 0.0 ? axis : -axis;
            bestContrast = contrast;
        }
    }
    return best;
}

// A pixel on a smoothed silhouette mixes two surfaces and has the depth of one. Its colour tells how much of the other it has,
// and that share gets the other's haze.
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    DepthPlane plane = planeAt(pixel);
    vec4 color = radianceAt(pixel);
    ivec2 across = IS_MULTISAMPLED != 0 ? stepAcrossEdge(plane) : ivec2(0);
    radiance = veil(color, plane);
    if (across != ivec2(0)) {
        vec4 own = radianceAt(pixel - across);
        vec4 other = radianceAt(pixel + across);
        // Between colours that are nearly the same, it is left with its own.
        float doubt = 1e-3 * dot(own.rgb, own.rgb) + 1e-9;
        float share = clamp(dot(color - own, other - own) / (dot(other - own, other - own) + doubt), 0.0, 0.9);
        radiance = max(radiance + share * (veil(other, planeAt(pixel + across)) - veil(other, plane)), 0.0);
        radiance.a = min(radiance.a, 1.0);
    }
}
