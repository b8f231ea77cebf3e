#include "view.glsl"

// Games' screen passes are written against this, and the two functions that each stage defines.
struct Pixel {
    vec3 color;
    vec2 uv;
    float depth;
    bool isBackground;
    vec3 position;
    vec3 direction;
    vec3 eye;
    float time;
    vec2 size;
    float near;
};

vec3 colorAt(vec2 uv);
float depthAt(vec2 uv);

const float FARTHEST_PIXEL_METRES = 1e6;

vec3 positionAt(vec2 uv, float metres) {
    return view.eye + viewPoint(uv, metres) * view.rotation;
}

vec3 uvAndDepthOf(vec3 position) {
    vec3 point = view.rotation * (position - view.eye);
    return vec3(0.5 + 0.5 * point.xy * view.projection.xy / (view.orthographic != 0 ? 1.0 : -point.z), -point.z);
}

#include "pass_hook.glsl"

// Runs the game's code, and makes what it gives fit an image.
vec3 shadeThisPixel(vec3 color, bool isBackground) {
    vec2 uv = gl_FragCoord.xy / view.size;
    float metres = depthAt(uv);
    vec3 position = positionAt(uv, metres);
    vec3 direction = -directionToEye(viewPoint(uv, 1.0) * view.rotation);
    loadParameters();
    vec3 shaded = shade(
            Pixel(color, uv, metres, isBackground, position, direction, view.eye, view.time, view.size, view.near));
    // By the bits, because a driver may assume that floats are finite. Those of NaNs and negatives lie above infinity's.
    uvec3 bits = floatBitsToUint(shaded);
    return uintBitsToFloat(min(bits, floatBitsToUint(LARGEST_HALF_FLOAT))) * vec3(lessThanEqual(bits, uvec3(0x7F800000u)));
}
