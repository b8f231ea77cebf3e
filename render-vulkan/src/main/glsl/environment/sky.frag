#version 450
#include "view.glsl"
#define ENVIRONMENT_BINDING 1
#include "environment.glsl"
#include "panorama.glsl"

// As Sky numbers them.
layout(constant_id = 0) const uint KIND = 0;
const bool IS_LIGHT = KIND != 1;
const bool IS_CUBE = KIND == 3;

layout(set = 0, binding = 2) uniform sampler2D panorama;
layout(set = 0, binding = 3) uniform samplerCube cube;

layout(location = 0) in vec3 inDirection;
layout(location = 0) out vec4 outRadiance;

void main() {
    vec3 direction = normalize(inDirection);
    float pixelRadians = max(min(length(dFdx(direction)), length(dFdy(direction))), 1e-9);
    vec3 color = IS_CUBE ? texture(cube, direction).rgb : readPanorama(panorama, direction, pixelRadians);
    outRadiance = vec4(min(color * environment.skyScale, LARGEST_HALF_FLOAT), IS_LIGHT ? 1.0 : 0.0);
}
