#version 450
#include "material.glsl"
#define LIGHTING_BINDING STYLE_BINDING
#define ENVIRONMENT_BINDING (LIGHTING_BINDING + 4)
#include "area_light.glsl"
#include "environment_light.glsl"
#include "lighting.glsl"
#include "surface.glsl"

layout(location = 0) out vec4 outRadiance;

// As reflectRay, with what a leaf adds: light that wraps past the edge of its lit side, and light that comes through it, most of all
// straight on. Unless a game's code sets those, they are constants and the compiler drops both branches.
vec3 scatterRay(Surface s, Fragment f, vec3 toLight, vec3 specularTint) {
    vec3 sum = reflectRay(s, toLight, specularTint);
    float facing = dot(s.normal, toLight);
    if (f.wrap > 0.0) {
        sum += s.diffuse * (max(facing + f.wrap, 0.0) / (1.0 + f.wrap) - max(facing, 0.0));
    }
    if (f.transmission != vec3(0.0)) {
        float ahead = max(-dot(s.toEye, toLight), 0.0);
        sum += f.transmission * 0.5 * (max(-facing, 0.0) + ahead * ahead * ahead);
    }
    return sum;
}

// Outside the loop over the lights, where a software driver would read the maps for each of them.
float shadowOn(Fragment f) {
    if (!HAS_SHADOWS || lighting.cascadeCount == 0) {
        return 1.0;
    }
    uint sun = lighting.shadowMaps[0].light;
    return sunShadow(sun, f.penetration > 0.0 ? inFromEye + f.penetration * lights[sun].place : inFromEye, shapeNormal());
}

vec3 reflectGlobalLights(Surface s, Fragment f) {
    float sunlit = shadowOn(f);
    vec3 sum = vec3(0.0);
    for (uint i = 0; i < lighting.firstLocal; i++) {
        Light light = lights[i];
        if (light.kind == HEMISPHERIC) {
            sum += f.occlusion * reflectHemispheres(s, light.place, light.color, light.aim.rgb, light.specular);
        } else if (HAS_AREA_LIGHTS && light.kind == RECT_AREA) {
            sum += reflectRectangle(s, light, inFromEye);
        } else {
            sum += light.color * scatterRay(s, f, light.place, light.specular) * (i == lighting.shadowMaps[0].light ? sunlit : 1.0);
        }
    }
    return sum;
}

vec3 reflectLocalLights(Surface s, Fragment f) {
    vec3 sum = vec3(0.0);
    uvec3 cluster = clusterAt(gl_FragCoord.xy / view.size, -dot(viewBack(), inFromEye));
    for (uint word = 0; word < clusterWords(); word++) {
        for (uint mask = clusterLights(cluster, word); mask != 0; mask &= mask - 1) {
            uint i = lighting.firstLocal + 32 * word + findLSB(mask);
            vec3 toLight;
            vec3 arriving = localLightAt(i, inFromEye, shapeNormal(), toLight);
            sum += arriving * scatterRay(s, f, toLight, lights[i].specular);
        }
    }
    return sum;
}

void main() {
    Fragment f = readFragment();
    Surface s = makeSurface(safeNormalize(f.normal), f.toEye, f.baseColor, f.metallic, f.roughness);
    s.shine = f.shine;
    float pixelRadians = HAS_ENVIRONMENT ? mirroredRadians(s) : 0.0;
    discardIfAbsent(f);
    vec3 color = f.baseColor;
    if (!IS_UNLIT && !(IS_FACELESS && inNormal == vec3(0.0))) {
        color = reflectGlobalLights(s, f) + reflectLocalLights(s, f);
        if (HAS_ENVIRONMENT) {
            color += reflectEnvironment(s, f, pixelRadians);
        }
    }
    color += f.emissive;
    if (HAS_FOG) {
        color = mix(IS_ADDED ? vec3(0.0) : fogColorAlong(-directionToEye(inFromEye)), color, clearnessAt(length(inFromEye)));
    }
    float alpha = IS_BLENDED ? clamp(f.alpha, 0.0, 1.0) : 1.0;
    color = clamp(color * alpha, 0.0, LARGEST_HALF_FLOAT);
    outRadiance = vec4(color, IS_ADDED ? min(max(color.r, max(color.g, color.b)), 1.0) : alpha);
}
