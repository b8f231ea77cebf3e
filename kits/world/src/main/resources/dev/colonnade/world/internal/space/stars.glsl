// Each cube of a grid around the eye holds one star, which shows if the sphere of directions passes near it.

vec4 randomOf(ivec3 cube) {
    uvec4 v = uvec4(cube, 7) * 747796405u + 2891336453u;
    for (int round = 0; round < 2; round++) {
        v += v.yzwx * v.wxyz;
        v ^= v >> 15;
    }
    return vec4(v >> 8) / 16777216.0;
}

vec3 starsAt(vec3 direction, float cubes, float pixelRadians) {
    vec3 cube = floor(direction * cubes);
    vec4 random = randomOf(ivec3(cube));
    vec3 star = normalize(cube + 0.25 + 0.5 * random.xyz);
    if (floor(star * cubes) != cube) {
        return vec3(0.0);
    }
    float pixels = length(star - direction) / min(pixelRadians, 0.15 / cubes);
    vec3 tint = mix(vec3(1.0, 0.75, 0.55), vec3(0.65, 0.8, 1.0), random.x);
    return tint * pow(random.w, 6.0) * exp(-2.0 * pixels * pixels);
}

vec3 shade(Pixel pixel) {
    float pixelRadians = max(length(dFdy(pixel.direction)), 1e-6);
    float fromGalaxy = dot(pixel.direction, vec3(0.36, 0.48, 0.8));
    float galaxy = exp(-22.0 * fromGalaxy * fromGalaxy);
    return vec3(0.0004, 0.0005, 0.0012) + galaxy * vec3(0.003, 0.003, 0.006)
            + 1.5 * starsAt(pixel.direction, 22.0, pixelRadians)
            + (0.08 + 0.3 * galaxy) * starsAt(pixel.direction, 70.0, pixelRadians);
}
