// Lights as LightTable writes them, and what each adds to a Surface.
const uint DIRECTIONAL = 0;
const uint POINT = 1;
const uint HEMISPHERIC = 2;

struct Light {
    vec3 place; // a point light's position; for the others, the unit vector towards the light or the sky
    uint kind;
    vec3 color; // times the intensity, as is the ground's
    float inverseRange;
    vec3 groundColor;
    vec3 specular;
};

// The inverse square, faded to nothing at the range as glTF recommends, and capped within a centimetre.
float falloff(float distance2, float inverseRange) {
    float reach2 = distance2 * inverseRange * inverseRange;
    return clamp(1.0 - reach2 * reach2, 0.0, 1.0) / max(distance2, 1e-4);
}

vec3 shade(Light light, Surface surface, vec3 eye, vec3 fromEye) {
    if (light.kind == HEMISPHERIC) {
        return reflectHemispheres(surface, light.place, light.color, light.groundColor, light.specular);
    }
    vec3 toLight = light.place;
    vec3 color = light.color;
    if (light.kind == POINT) {
        vec3 offset = light.place - eye - fromEye;
        toLight = safeNormalize(offset);
        color *= falloff(dot(offset, offset), light.inverseRange);
    }
    return color * reflectRay(surface, toLight, light.specular);
}
