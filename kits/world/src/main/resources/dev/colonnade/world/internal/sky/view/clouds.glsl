// Clouds lie on a shallow dome, and take their shapes from CloudNoise.

const int CLOUD_SLICES = 10;

// High streaks, drawn out along one axis.
float cirrus(vec2 place) {
    vec2 uv = mat2(0.8, 0.6, -0.6, 0.8) * place;
    float bend = textureLod(cloudNoise, 0.45 * uv + 0.3 * parameters.drift.xy, 0.0).a;
    float streak = textureLod(cloudNoise, vec2(0.5, 3.2) * uv + 0.9 * bend + 0.3 * parameters.drift.xy, 0.0).a;
    return smoothstep(0.45, 0.85, bend) * smoothstep(0.25, 0.9, streak);
}

// The heaps along a ray, as how lit they are and what they hide. It rises through slices that narrow towards the top, so it sees
// their shaded bases overhead and their lit sides farther off.
vec2 heaps(vec3 way, vec2 place) {
    float cover = parameters.clouds.x;
    float overcast = parameters.clouds.z;
    vec2 toLight = parameters.toCloudLight.xz;
    // Tufts lie on a rounder dome than the heaps, so that they stay round down to the horizon.
    vec2 dome = way.xz * (parameters.drift.z / (way.y + 0.55));
    vec3 tuft = textureLod(cloudNoise, 7.0 * dome + 3.0 * parameters.drift.xy, 0.0).rgb;
    tuft = 0.68 * tuft + 0.32 * textureLod(cloudNoise, 19.0 * dome + 8.0 * parameters.drift.xy, 0.0).rgb - 0.5;
    vec2 rise = way.xz * (0.3 * parameters.drift.z / (way.y + 0.25));
    vec2 base = place + parameters.drift.xy - 0.3 * tuft.r * rise;
    float front = textureLod(cloudNoise, 0.3 * base, 0.0).a - 0.5;
    float level = 1.0 - cover * (0.6 + 0.55 * cover) - 1.4 * cover * (1.0 - cover) * front - 0.1 * tuft.r;
    float softness = mix(0.09, 0.3, overcast);
    float tuftLight = -dot(tuft.gb, 0.9 * toLight - 0.7 * way.xz) + 0.15 * tuft.r;
    float lit = 0.0;
    float clear = 1.0;
    for (int slice = 0; slice < CLOUD_SLICES; slice++) {
        float height = float(slice) / float(CLOUD_SLICES - 1);
        vec3 heap = textureLod(cloudNoise, base + height * rise, 0.0).rgb;
        float depth = heap.r - level - 0.7 * min(cover, 0.45) * height * height;
        float hidden = smoothstep(0.0, softness, depth) * mix(0.6, 1.0, overcast);
        float thin = 1.0 - smoothstep(0.0, mix(0.22, 1.3, overcast), depth);
        float light = mix(0.7 * thin, 1.1, sqrt(height)) - mix(1.3, 0.3, overcast) * dot(heap.gb - 0.5, toLight);
        lit += clear * hidden * light;
        clear *= 1.0 - hidden;
    }
    return vec2(clamp(lit / max(1.0 - clear, 1e-4) + mix(1.0, 0.25, overcast) * tuftLight, 0.0, 1.0), 1.0 - clear);
}

// What is seen of a colour beyond the clouds. Far ones take on the colour of the air.
vec3 underClouds(vec3 way, vec3 beyond, vec3 air) {
    vec2 place = way.xz * (parameters.drift.z / (way.y + 0.12));
    float near = 0.5 + 0.5 * dot(way, parameters.toSun);
    float near4 = near * near * near * near;
    float fromMoon = 1.0 - dot(way, parameters.toMoon);
    vec3 lining = parameters.glow * (0.5 * near4 + 0.9 * pow(near4, 8.0)) + parameters.moonGlow * (7.0 / (1.0 + 30.0 * fromMoon));
    vec3 lit = parameters.cloudLit + lining;
    float far = smoothstep(0.0, 0.16, way.y);
    vec3 color = mix(beyond, lit, 0.7 * parameters.clouds.y * far * cirrus(place));
    if (parameters.clouds.x > 0.0) {
        vec2 heap = heaps(way, place);
        vec3 cloud = mix(parameters.cloudShade + 0.1 * lining, lit, heap.x * heap.x);
        float closed = smoothstep(0.92, 1.0, parameters.clouds.x);
        float hidden = mix(heap.y * smoothstep(0.0, 0.05, way.y), 1.0, closed);
        color = mix(color, mix(air, cloud, 0.15 + 0.85 * far), hidden);
    }
    return color;
}
