#include "view.glsl"

// Metal-rough reflection. Everything is scaled by pi, so that a white matte surface facing a light of 1 gives 1.

struct Surface {
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;     // the colour that it scatters
    vec3 reflectance; // the colour that it mirrors when seen head on
    float roughness;
    vec3 shine;       // multiplies all that it mirrors
};

Surface makeSurface(vec3 normal, vec3 toEye, vec3 baseColor, float metallic, float roughness) {
    const vec3 DIELECTRIC = vec3(0.04);
    // A perfect mirror would show a light that has no size as nothing at all.
    const float MIN_ROUGHNESS = 0.05;
    float metal = clamp(metallic, 0.0, 1.0);
    return Surface(
        normal, toEye, baseColor * (1.0 - metal), mix(DIELECTRIC, baseColor, metal),
        clamp(roughness, MIN_ROUGHNESS, 1.0), vec3(1.0));
}

// Schlick's approximation of Fresnel's equations.
vec3 fresnel(vec3 headOn, vec3 grazing, float cosine) {
    float x = clamp(1.0 - cosine, 0.0, 1.0);
    return mix(headOn, grazing, x * x * x * x * x);
}

// The share of light from one direction that reaches the eye: Lambert plus GGX with height-correlated Smith masking.
vec3 reflectRay(Surface s, vec3 toLight, vec3 specularTint) {
    vec3 halfway = safeNormalize(toLight + s.toEye);
    float nl = clamp(dot(s.normal, toLight), 0.0, 1.0);
    float nv = clamp(dot(s.normal, s.toEye), 1e-4, 1.0);
    float nh = clamp(dot(s.normal, halfway), 0.0, 1.0);
    float alpha = s.roughness * s.roughness;
    float alpha2 = alpha * alpha;

    float spread = (1.0 - nh * nh) + nh * nh * alpha2;
    float distribution = alpha2 / (spread * spread);
    float visibility = 0.5 / (nl * sqrt(mix(nv * nv, 1.0, alpha2)) + nv * sqrt(mix(nl * nl, 1.0, alpha2)));
    vec3 specular = distribution * visibility * fresnel(s.reflectance, vec3(1.0), dot(s.toEye, halfway));
    return (s.diffuse + specular * specularTint * s.shine) * nl;
}

// The middle of what a surface mirrors, which leans towards its normal as it gets rougher.
vec3 mirrorDirection(Surface s) {
    return safeNormalize(mix(reflect(-s.toEye, s.normal), s.normal, s.roughness * s.roughness));
}

// Roughly the share of an even surrounding that a surface mirrors.
vec3 mirroredShare(Surface s) {
    vec3 grazing = max(s.reflectance, vec3(1.0 - s.roughness));
    return s.shine * fresnel(s.reflectance, grazing, dot(s.normal, s.toEye)) * (1.0 - 0.5 * s.roughness * s.roughness);
}

// The light from a sky and a ground that reaches the eye. A smooth surface mirrors the horizon between them; a rough
// one blurs it, and loses some light between its facets.
vec3 reflectHemispheres(Surface s, vec3 up, vec3 sky, vec3 ground, vec3 specularTint) {
    vec3 irradiance = mix(ground, sky, 0.5 + 0.5 * dot(s.normal, up));

    vec3 lobe = mirrorDirection(s);
    float horizonWidth = mix(0.1, 1.0, s.roughness);
    vec3 mirrored = mix(ground, sky, clamp(0.5 + 0.5 * dot(lobe, up) / horizonWidth, 0.0, 1.0));
    return s.diffuse * irradiance + mirroredShare(s) * specularTint * mirrored;
}
