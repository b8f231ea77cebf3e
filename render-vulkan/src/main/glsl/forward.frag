#version 450
#include "material.glsl"
#define LIGHTING_BINDING STYLE_BINDING
#define ENVIRONMENT_BINDING (LIGHTING_BINDING + 4)
#include "area_light.glsl"
#include "environment_light.glsl"
#include "lighting.glsl"
#include "surface.glsl"

layout(location = 0) out vec4 outRadiance;

vec3 reflectGlobalLights(Surface s, float occlusion) {
    vec3 sum = vec3(0.0);
    for (uint i = 0; i < lighting.firstLocal; i++) {
        Light light = lights[i];
        if (light.kind == HEMISPHERIC) {
            sum += occlusion * reflectHemispheres(s, light.place, light.color, light.aim.rgb, light.specular);
        } else if (HAS_AREA_LIGHTS && light.kind == RECT_AREA) {
            sum += reflectRectangle(s, light, inFromEye);
        } else {
            sum += light.color * reflectRay(s, light.place, light.specular) * sunShadow(i, inFromEye, shapeNormal());
        }
    }
    return sum;
}

vec3 reflectLocalLights(Surface s) {
    vec3 sum = vec3(0.0);
    uvec3 cluster = clusterAt(gl_FragCoord.xy / view.size, -dot(viewBack(), inFromEye));
    for (uint word = 0; word < clusterWords(); word++) {
        for (uint mask = clusterLights(cluster, word); mask != 0; mask &= mask - 1) {
            uint i = lighting.firstLocal + 32 * word + findLSB(mask);
            vec3 toLight;
            vec3 arriving = localLightAt(i, inFromEye, shapeNormal(), toLight);
            sum += arriving * reflectRay(s, toLight, lights[i].specular);
        }
    }
    return sum;
}

void main() {
    Fragment f = readFragment();
    Surface s = makeSurface(safeNormalize(f.normal), f.toEye, f.baseColor, f.metallic, f.roughness);
    float pixelRadians = HAS_ENVIRONMENT ? mirroredRadians(s) : 0.0;
    discardIfAbsent(f);
    vec3 color = f.baseColor;
    if (!IS_UNLIT && !(IS_FACELESS && inNormal == vec3(0.0))) {
        color = reflectGlobalLights(s, f.occlusion) + reflectLocalLights(s);
        if (HAS_ENVIRONMENT) {
            color += reflectEnvironment(s, f, pixelRadians);
        }
    }
    color += f.emissive;
    if (HAS_FOG) {
        color = mix(IS_ADDED ? vec3(0.0) : lighting.fogColor, color, clearnessAt(length(inFromEye)));
    }
    float alpha = IS_BLENDED ? clamp(f.alpha, 0.0, 1.0) : 1.0;
    color = clamp(color * alpha, 0.0, LARGEST_HALF_FLOAT);
    outRadiance = vec4(color, IS_ADDED ? min(max(color.r, max(color.g, color.b)), 1.0) : alpha);
}
