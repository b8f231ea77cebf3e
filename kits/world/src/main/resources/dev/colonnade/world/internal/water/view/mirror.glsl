// What the surface mirrors. Of the world it can find only what the picture shows, and takes the sky for the rest.

// How far inside the picture a place is: 1, falling to 0 at its top.
float insideness(vec3 place) {
    return place.z > 0.0 ? smoothstep(0.0, 0.12, place.y) * step(place.y, 1.0) * smoothstep(-0.2, -0.05, min(place.x, 1.0 - place.x)) : 0.0;
}

// The sky is sharpest as the picture shows it. Where it is hidden there, its panorama or its two colours stand in.
vec3 mirroredSky(Body body, vec3 point, vec3 ray, float depth, vec2 texel) {
    vec3 plain = mix(parameters.horizon, parameters.zenith, sqrt(ray.y));
#ifdef HAS_PANORAMA
    if (IS_MEDIUM) {
        plain = parameters.skyScale * textureLod(sky, vec2(0.5 + atan(ray.z, ray.x) / 6.283185, acos(ray.y) / 3.141593), 0.0).rgb;
    }
    // A rough surface would shred sharp clouds.
    float sharpness = IS_HIGH ? 1.0 - smoothstep(0.1, 0.5, body.waveHeight) : 0.0;
#else
    float sharpness = IS_MEDIUM ? 1.0 : 0.0;
#endif
    plain = mix(plain, (body.deep + 0.1 * body.shallow) * daylight(1.0), body.banks * (1.0 - smoothstep(0.0, 0.2, ray.y)));
    if (sharpness == 0.0) {
        return plain;
    }
    vec3 place = uvAndDepthOf(point + 1e5 * ray);
    vec2 uv = clamp(place.xy, 0.0, 1.0);
    // The sun's disc is left to the glitter.
    vec3 seen = min(colorAt(uv), vec3(1.5));
    // The colour of a pixel beside an outline is partly the nearer thing's.
    float nearest = min(min(depthAt(uv + texel), depthAt(uv - texel)), min(depthAt(uv + vec2(texel.x, -texel.y)), depthAt(uv - vec2(texel.x, -texel.y))));
    return mix(plain, seen, sharpness * insideness(place) * step(depth + 900.0, min(nearest, depthAt(uv))));
}

// The steps are about even in the picture, and so ever longer in the world.
vec3 placeAlong(vec3 point, vec3 ray, float depth, float share) {
    return uvAndDepthOf(point + ray * depth * share / (1.001 - share));
}

vec3 mirrored(Body body, vec3 point, vec3 ray, float depth, vec2 texel) {
    const int STEPS = 16;
    vec3 beyond = mirroredSky(body, point, ray, depth, texel);
    if (!IS_HIGH) {
        return beyond;
    }
    float before = 0.0;
    float after = -1.0;
    for (int i = 1; i <= STEPS && after < 0.0; i++) {
        float share = float(i * (i + 6)) / float(STEPS * (STEPS + 6));
        vec3 place = placeAlong(point, ray, depth, share);
        if (place.y < 0.0 || place.z <= 0.0) {
            break;
        }
        float there = depthAt(clamp(place.xy, 0.0, 1.0));
        // What stands well in front of the last step is not in the ray's way.
        bool isBehind = place.z > there && there > 0.85 * depth / (1.0 - before);
        after = isBehind ? share : after;
        before = isBehind ? before : share;
    }
    if (after < 0.0) {
        return beyond;
    }
    for (int i = 0; i < 4; i++) {
        float share = 0.5 * (before + after);
        vec3 place = placeAlong(point, ray, depth, share);
        bool isBehind = place.z > depthAt(clamp(place.xy, 0.0, 1.0));
        after = isBehind ? share : after;
        before = isBehind ? before : share;
    }
    vec3 place = placeAlong(point, ray, depth, after);
    return mix(beyond, min(colorAt(clamp(place.xy, 0.0, 1.0)), vec3(4.0)), insideness(place) * (1.0 - 0.5 * smoothstep(0.1, 0.6, body.waveHeight)));
}
