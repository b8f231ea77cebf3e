// What the surface and the water under it share.

// A body that a ray starts in or meets, and the height of its still surface. The index is -1 for none.
struct Found {
    int index;
    float level;
};

// Each pixel's ray starts on the near plane, so an eye at the surface sees water in some and air in the others.
Found bodyAround(vec3 point, float time) {
    Found found = Found(-1, -1e30);
    for (int i = 0; i < BODIES; i++) {
        float level = stillLevel(EXTENTS[i], time);
        if (level > found.level
                && point.y < level + CREST * EXTENTS[i].waveHeight
                && point.y > EXTENTS[i].floorLevel - parameters.origin.y
                && spans(EXTENTS[i], point.xz)) {
            found = Found(i, level);
        }
    }
    if (found.index >= 0 && point.y >= found.level + wavesAt(bodyOf(found.index), point.xz, time)) {
        found.index = -1;
    }
    return found;
}

// The side of a tile divides that of the waves, so a shift of the origin changes nothing.
vec4 ripplesAt(vec2 at, vec2 drift, float side, float pixelMetres) {
    return textureLod(ripples, (at + parameters.tile.xz - drift) / side, log2(128.0 * pixelMetres / side));
}

// What clouds leave of the sun's sharpness.
float sunshine() {
    return 1.0 - smoothstep(0.5, 0.95, parameters.weather.y);
}

// The light that enters the water.
vec3 daylight(float sunlight) {
    return parameters.ambient + 0.5 * parameters.light * sunlight * sqrt(max(parameters.toLight.y, 0.0));
}

// What so many metres of water let through. It takes the other colours before its own.
vec3 transmitted(Body body, float metres) {
    vec3 own = body.shallow / max(max(body.shallow.r, body.shallow.g), max(body.shallow.b, 1e-3));
    return exp(-metres / body.clarity * (0.9 + 1.6 * (1.0 - own)));
}

// The net of light on something that lies so many metres deep, as a factor.
float causticsAt(vec3 point, float depth, float time, float pixelMetres) {
    vec2 at = point.xz + 0.5 * depth * parameters.toLight.xz;
    float net = ripplesAt(at, time * vec2(0.16, 0.1), 4.0, pixelMetres).b
            * (0.3 + ripplesAt(at.yx, time * vec2(-0.13, 0.15), 256.0 / 48.0, pixelMetres).b);
    float sunShare = clamp(2.0 * parameters.toLight.y, 0.0, 1.0) * sunshine();
    float sharpness = smoothstep(0.0, 0.5, depth) / (1.0 + 0.1 * depth + 250.0 * pixelMetres * pixelMetres);
    return 1.0 + 1.3 * (net - 0.15) * sunShare * sharpness;
}

// The colour of endless water, along a direction from so many metres deep.
vec3 murk(Body body, float depth, vec3 direction) {
    float bright = (0.38 + 0.34 * direction.y) * exp(-0.35 * depth / body.clarity);
    return mix(body.deep, body.shallow, bright) * daylight(1.0) * (0.45 + bright);
}
