#version 450
#include "surface.glsl"
#include "lights.glsl"
#include "view.glsl"

layout(set = 0, binding = 3, std430) readonly buffer Lights { uint lightCount; Light lights[]; };
layout(set = 1, binding = 0) uniform sampler2D baseColorTexture;

layout(push_constant) uniform Material {
    vec3 baseColor;
    float metallic;
    float roughness;
} material;

layout(location = 0) in vec3 fromEye;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;

layout(location = 0) out vec4 radiance;

const float LARGEST_HALF_FLOAT = 65504.0;

void main() {
    Surface surface = makeSurface(
        safeNormalize(gl_FrontFacing ? normal : -normal),
        safeNormalize(-fromEye),
        material.baseColor * texture(baseColorTexture, texCoord).rgb,
        material.metallic,
        material.roughness);
    vec3 sum = vec3(0.0);
    for (uint i = 0; i < lightCount; i++) {
        sum += shade(lights[i], surface, view.eye, fromEye);
    }
    radiance = vec4(clamp(sum, 0.0, LARGEST_HALF_FLOAT), 1.0);
}
