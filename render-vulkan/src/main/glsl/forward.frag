#version 450
#include "forward.glsl"
#include "surface.glsl"
#include "lights.glsl"
#include "view.glsl"

layout(set = 0, binding = 3, std430) readonly buffer Lights { uint lightCount; Light lights[]; };
layout(set = 1, binding = 0) uniform sampler2D baseColorTexture;

layout(location = 0) in vec3 fromEye;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;
layout(location = 3) flat in vec3 baseColor;

layout(location = 0) out vec4 radiance;

void main() {
    Surface surface = makeSurface(
        safeNormalize(gl_FrontFacing ? normal : -normal),
        safeNormalize(-fromEye),
        baseColor * texture(baseColorTexture, texCoord).rgb,
        draw.metallic,
        draw.roughness);
    vec3 sum = vec3(0.0);
    for (uint i = 0; i < lightCount; i++) {
        sum += shade(lights[i], surface, view.eye, fromEye);
    }
    radiance = vec4(clamp(sum, 0.0, LARGEST_HALF_FLOAT), 1.0);
}
