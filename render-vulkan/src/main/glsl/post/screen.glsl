#include "view.glsl"

// What passes over the whole picture share.

float peakOf(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

float luminanceOf(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// White noise from 0 to 1.
float noiseAt(ivec2 pixel, uint seed) {
    uint bits = uint(pixel.x) + (uint(pixel.y) << 16) + seed * 0x9E3779B9u;
    for (int pass = 0; pass < 3; pass++) {
        bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    }
    return float(bits >> 8) / 16777216.0;
}

// The part of a texel of radiance that is the background's colour, which is not light and so is not exposed. A negative
// red stands for a picture, whose colour here is taken to be like the texel's.
vec3 backgroundIn(vec4 texel, vec3 background) {
    return min(texel.rgb, (1.0 - texel.a) * (background.r < 0.0 ? min(texel.rgb, 1.0) : background));
}
