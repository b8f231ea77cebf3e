#version 450
#include "haze.glsl"
#define LIGHTING_BINDING 2
#include "lighting.glsl"

layout(location = 0) out vec4 scattered;

const int SUN_STEPS = 24;
const int LAMP_STEPS = 6;

// Henyey and Greenstein's phase function, leaning forwards as dust does, and times pi as all light here is.
float phase(float cosine) {
    const float LEAN = 0.3;
    float spread = 1.0 + LEAN * LEAN - 2.0 * LEAN * cosine;
    return 0.25 * (1.0 - LEAN * LEAN) / (spread * sqrt(spread));
}

// The integral of the transmittance from the ray's start.
float seenMetres(float metres) {
    float thickness = extinction * metres;
    return thickness < 1e-2 ? metres * (1.0 - 0.5 * thickness) : (1.0 - exp(-thickness)) / extinction;
}

// The part of that which the shadows of a directional light cover. The steps grow with the distance.
float shadedMetres(uint light, Ray ray, float pattern) {
    if (!HAS_SHADOWS || lighting.cascadeCount == 0 || lighting.shadowMaps[0].light != light) {
        return 0.0;
    }
    float end = min(min(ray.metres, HAZE_METRES), lighting.shadowDistance / -dot(viewBack(), ray.direction));
    float sum = 0.0;
    float passed = 0.0;
    for (int i = 0; i < SUN_STEPS; i++) {
        vec2 shares = (i + vec2(pattern, 1.0)) / SUN_STEPS;
        vec2 metres = end * shares * (0.5 + 0.5 * shares);
        float seen = seenMetres(metres.y);
        sum += (seen - passed) * (1.0 - sunShadow(light, ray.start + metres.x * ray.direction, vec3(0.0)));
        passed = seen;
    }
    return sum;
}

vec3 scatterGlobalLights(Ray ray, float pattern) {
    float seen = seenMetres(min(ray.metres, HAZE_METRES));
    vec3 sum = vec3(0.0);
    for (uint i = 0; i < lighting.firstLocal; i++) {
        if (lights[i].kind == HEMISPHERIC) {
            sum += 0.5 * (lights[i].color + lights[i].aim.rgb) * seen;
        } else if (lights[i].kind == DIRECTIONAL) {
            sum += lights[i].color * phase(dot(lights[i].place, ray.direction)) * (seen - shadedMetres(i, ray, pattern));
        }
    }
    return sum;
}

// The steps are even angles as the light sees them, and cover only what is in its range and cone, so a few are enough.
vec3 scatterLocalLight(uint light, Ray ray, float pattern) {
    // Nearer than this to a light, the air would be infinitely bright.
    const float NEAREST = 0.05;
    vec3 offset = measureFromEye(lights[light].place) - ray.start;
    float abreast = dot(offset, ray.direction);
    vec3 toRay = abreast * ray.direction - offset;
    float gap = max(length(toRay), NEAREST);
    if (gap * lights[light].inverseRange >= 1.0) {
        return vec3(0.0);
    }
    float inRange = acos(gap * lights[light].inverseRange);
    float first = max(atan(-abreast / gap), -inRange);
    float last = min(atan((ray.metres - abreast) / gap), inRange);
    if (HAS_SPOT_LIGHTS && lights[light].kind == SPOT) {
        vec2 aim = vec2(dot(lights[light].aim.xyz, toRay) / gap, dot(lights[light].aim.xyz, ray.direction)) + 1e-9;
        float inCone = acos(clamp(-lights[light].shape.y / lights[light].shape.x / length(aim), 0.0, 1.0));
        first = max(first, atan(aim.y, aim.x) - inCone);
        last = min(last, atan(aim.y, aim.x) + inCone);
    }
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMP_STEPS && first < last; i++) {
        float slope = tan(mix(first, last, (i + pattern) / LAMP_STEPS));
        float metres = abreast + gap * slope;
        vec3 toLight;
        vec3 arriving = localLightAt(light, ray.start + metres * ray.direction, vec3(0.0), toLight);
        float softened = (dot(toRay, toRay) + gap * gap * slope * slope) / gap;
        sum += arriving * phase(dot(toLight, ray.direction)) * transmittance(metres) * softened;
    }
    return sum * (last - first) / LAMP_STEPS;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    Ray ray = rayOf(2 * texel);
    float pattern = patternAt(texel);
    vec3 sum = scatterGlobalLights(ray, pattern);
    // The ray crosses every slice, so only the column and the row narrow the lights down.
    uvec3 tile = clusterAt((2 * texel + 0.5) / view.size, 1.0).xyy;
    for (uint word = 0; word < clusterWords(); word++) {
        for (uint mask = clusterLights(tile, word); mask != 0; mask &= mask - 1) {
            sum += scatterLocalLight(lighting.firstLocal + 32 * word + findLSB(mask), ray, pattern);
        }
    }
    scattered = vec4(clamp(scattering * sum, 0.0, LARGEST_HALF_FLOAT), 1.0);
}
