#include "lights.glsl"
#include "surface.glsl"

// Lambert's term for one edge of a polygon, between the unit vectors to its ends.
vec3 edgeFlux(vec3 from, vec3 to) {
    vec3 across = cross(from, to);
    float sine = length(across);
    return across * (sine > 1e-6 ? atan(sine, dot(from, to)) / sine : 1.0);
}

// The share of a cosine lobe around an axis that a polygon fills. Corners below the lobe's horizon are cut off.
float formFactor(vec3 axis, vec3 corners[4]) {
    vec3 flux = vec3(0.0);
    vec3 left = vec3(0.0);
    vec3 entered = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 from = corners[i];
        vec3 to = corners[(i + 1) % 4];
        float fromHeight = dot(axis, from);
        float toHeight = dot(axis, to);
        if (fromHeight > 0.0 && toHeight <= 0.0) {
            to = left = safeNormalize(mix(from, to, fromHeight / (fromHeight - toHeight)));
        } else if (fromHeight <= 0.0 && toHeight > 0.0) {
            from = entered = safeNormalize(mix(from, to, fromHeight / (fromHeight - toHeight)));
        }
        if (max(fromHeight, toHeight) > 0.0) {
            flux += edgeFlux(safeNormalize(from), safeNormalize(to));
        }
    }
    return abs(dot(axis, flux + edgeFlux(left, entered))) / 6.2831853;
}

// The light of a rectangle that reaches the eye. The diffuse part is exact. For the highlight, space is stretched across the
// mirror direction until the narrow lobe of a smooth surface is as wide as a cosine lobe, which is then measured in the same way.
vec3 reflectRectangle(Surface s, Light light, vec3 fromEye) {
    vec3 middle = measureFromEye(light.place) - fromEye;
    if (dot(middle, light.aim.xyz) >= 0.0) {
        return vec3(0.0);
    }
    vec3 across = light.shape.xyz * light.shape.w;
    vec3 up = cross(light.aim.xyz, light.shape.xyz) * light.aim.w;
    vec3 corners[4] = vec3[](middle - across - up, middle + across - up, middle + across + up, middle - across + up);
    float filled = formFactor(s.normal, corners);

    vec3 lobe = mirrorDirection(s);
    float width = min(2.0 * s.roughness * s.roughness, 1.0);
    for (int i = 0; i < 4; i++) {
        vec3 along = lobe * dot(lobe, corners[i]);
        corners[i] = along + (corners[i] - along) / width;
    }
    float mirrored = filled > 0.0 ? formFactor(lobe, corners) : 0.0;
    return light.color * (s.diffuse * filled + mirroredShare(s) * light.specular * mirrored);
}
