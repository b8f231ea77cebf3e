#include "half_size.glsl"

layout(push_constant) uniform Constants {
    float extinction;
    float scattering;
};

// No ray passes through more haze than this, or there would be no sky.
const float HAZE_METRES = 100.0;

// A pixel's way through the air, in world axes and measured from the eye.
struct Ray {
    vec3 start;
    vec3 direction;
    float metres;
};

Ray rayOf(ivec2 pixel) {
    const float FARTHEST = 1e5;
    vec2 uv = (pixel + 0.5) / view.size;
    float depth = depthOf(pixel);
    float end = min(metresOfDepth(depth), FARTHEST);
    // An orthographic camera may stand anywhere, so its haze is that next to what it sees.
    float begin = view.orthographic != 0 && depth > 0.0 ? max(end - HAZE_METRES, 0.0) : 0.0;
    vec3 start = viewPoint(uv, begin) * view.rotation;
    vec3 span = viewPoint(uv, end) * view.rotation - start;
    return Ray(start, safeNormalize(span), length(span));
}

// The share of light that comes through so many metres.
float transmittance(float metres) {
    return exp(-extinction * min(metres, HAZE_METRES));
}
