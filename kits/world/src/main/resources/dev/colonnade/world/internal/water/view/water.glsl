// The surface, from above and from below.

// A point of the surface, as one pixel sees it.
struct Spot {
    vec3 point;
    float depth;
    float height; // over the still surface
    vec3 normal;
    float ring;   // how much of a raindrop's is there
    float blur;   // the metres of water that the pixel spans
};

// Each cell of a grid has a drop now and then, whose ring spreads and fades.
vec2 ringSlopeAt(vec2 at, float time) {
    vec2 cell = mod(floor(at), 128.0);
    vec3 random = fract(sin(vec3(dot(cell, vec2(1.27, 3.11)), dot(cell, vec2(2.69, 1.83)), dot(cell, vec2(4.19, 3.71)))) * 437.5);
    float cycles = 1.3 * time + 7.0 * random.z;
    float age = fract(cycles);
    vec2 offset = fract(at) - 0.35 - 0.3 * random.xy;
    float radius = max(length(offset), 1e-4);
    float ring = clamp((radius - 0.3 * age) / 0.07, -1.0, 1.0);
    float falls = step(fract(0.618 * floor(cycles) + random.x), parameters.weather.x);
    return falls * offset / radius * ring * (1.0 - ring * ring) * (1.0 - age) * 1.6;
}

vec2 rainSlopeAt(vec2 at, float time, float blur) {
    if (!IS_MEDIUM || parameters.weather.x == 0.0 || blur >= 0.15) {
        return vec2(0.0);
    }
    vec2 tiled = at + parameters.tile.xz;
    return (1.0 - blur / 0.15) * (ringSlopeAt(tiled, time) + ringSlopeAt(1.5 * tiled.yx + 0.37, time + 0.4).yx);
}

vec2 slopeAt(Body body, vec2 at, float time, float pixelMetres, float blur) {
    vec2 drift = body.flow * time;
    // Gusts roughen it in wide patches.
    vec2 wide = ripplesAt(at, 2.0 * drift, 64.0, blur).rg - 0.5;
    vec2 ripple = ripplesAt(at.yx, drift.yx, 16.0, blur).gr - 0.5;
    if (IS_MEDIUM) {
        ripple += 0.9 * (ripplesAt(at, 0.6 * (drift + drift.yx * vec2(1.0, -1.0)), 256.0 / 56.0, blur).rg - 0.5);
    }
    float roughness = (0.07 + 0.3 * min(body.waveHeight, 1.0)) * (0.6 + 0.4 * parameters.weather.z);
    return waveSlopeAt(body, at, time, blur * blur / pixelMetres) + roughness * (ripple * (1.0 + 2.0 * wide.x) + 0.6 * wide);
}

// The bed as it shows through the water, and the water's own colour where it does not.
vec3 refracted(Body body, Spot spot, Pixel pixel, vec2 uv, float behind, float sunlight) {
    if (IS_MEDIUM) {
        vec2 shift = spot.normal.xz * min(behind - spot.depth, 1.5) * 0.4 / (pixelMetresAt(spot.depth + 1.0) * pixel.size);
        vec2 bent = clamp(uv + shift * smoothstep(0.0, 0.15, min(uv, 1.0 - uv)), 0.0, 1.0);
        float there = depthAt(bent);
        uv = there > spot.depth ? bent : uv;
        behind = there > spot.depth ? there : behind;
    }
    vec3 bed = positionAt(uv, behind);
    float path = distance(bed, spot.point);
    float depth = max(spot.point.y - bed.y, 0.0);
    // What is wet is darker.
    vec3 color = 0.75 * colorAt(uv);
    if (IS_MEDIUM && depth < 2.0 * body.clarity) {
        color *= mix(1.0, causticsAt(bed, depth, pixel.time, spot.blur), sunlight);
    }
    // A real ray bends down as it enters, so a low one does not have as far to go as the picture's.
    float metres = depth + min(path, 1.5 * depth + 0.1 * path);
    vec3 own = mix(body.deep, body.shallow, exp(-0.75 * metres / body.clarity));
    // Light shines through the crests.
    own = mix(own, body.shallow, 0.18 * clamp(spot.height + 0.1 * body.waveHeight, 0.0, 1.0));
    return color * transmitted(body, metres) + own * daylight(0.5 + 0.5 * sunlight) * (1.0 - exp(-1.1 * metres / body.clarity));
}

vec3 glitter(Spot spot, vec3 direction) {
    vec3 halfway = normalize(parameters.toLight - direction);
    float cosine = max(dot(spot.normal, halfway), 0.0);
    // Ripples that are too small to see still spread the highlight.
    float spread = 0.0008 + 0.006 * smoothstep(0.0, 3.0, spot.blur);
    float peak = spread / (1.0 - cosine * cosine + spread);
    return parameters.light * sunshine() * peak * peak * (2.5 + 0.006 / spread);
}

// A lace along the shore, lines of it that run in, and some on high crests.
float foamAt(Body body, Spot spot, float depth, float time) {
    float width = body.foam * (0.6 + 0.7 * body.waveHeight);
    float shore = max(1.0 - depth / max(width, 1e-4), 0.0);
    float crest = body.foam * smoothstep(0.3, 0.9, spot.height) * 0.8;
    if (shore + crest == 0.0) {
        return 0.0;
    }
    float lace = ripplesAt(spot.point.xz + 1.5 * spot.normal.xz, 0.5 * body.flow * time, 8.0, spot.blur).a;
    float lines = bumps(vec4(1.6 * shore - 0.16 * time + 0.3 * lace)).x;
    float amount = max(shore * (0.35 + 0.5 * lines) + 0.4 * smoothstep(0.8, 1.0, shore), crest);
    return smoothstep(0.0, 0.3, amount + lace - 1.05) * smoothstep(0.0, 0.2, amount) * body.foam;
}

vec3 fromAbove(Body body, Spot spot, Pixel pixel, vec2 uv, float behind) {
    float sunlight = IS_MEDIUM ? sunlightAt(spot.point) : 1.0;
    float depth = max(spot.point.y - positionAt(uv, behind).y, 0.0) + 0.02 * (behind - spot.depth);
    // A low ray mostly sees the slopes that face it, so none mirrors the water itself.
    vec3 ray = reflect(pixel.direction, normalize(spot.normal + vec3(0.0, 0.7 + 1.5 * body.banks, 0.0)));
    ray.y = abs(ray.y);
    float grazing = clamp(1.0 + dot(pixel.direction, spot.normal), 0.0, 1.0);
    float steepest = 0.9 - 0.35 * min(body.waveHeight, 1.0);
    float fresnel = 0.035 + steepest * grazing * grazing * grazing * grazing;
    vec3 image = mirrored(body, spot.point, ray, spot.depth, 1.0 / pixel.size);
    vec3 color = mix(refracted(body, spot, pixel, uv, behind, sunlight), body.reflectTint * image, fresnel);
    color += body.reflectTint * sunlight * glitter(spot, pixel.direction) * (0.25 + fresnel);
    color = mix(color, 0.95 * daylight(1.5 * sunlight), max(foamAt(body, spot, depth, pixel.time), 0.4 * spot.ring));
    return mix(colorAt(uv), fogged(color, spot.point), smoothstep(0.0, 0.05, depth));
}

// The world above shows through a window overhead, and beyond it the surface mirrors the depths.
vec3 fromBelow(Body body, Spot spot, Pixel pixel) {
    vec3 normal = normalize(spot.normal * vec3(2.2, 1.0, 2.2));
    float facing = dot(pixel.direction, normal);
    vec3 above = min(colorAt(clamp(pixel.uv + 0.2 * normal.xz, 0.0, 1.0)), vec3(4.0));
    vec3 depths = murk(body, 0.0, vec3(0.0, clamp(3.0 * (facing - pixel.direction.y) + facing, -1.0, 1.0), 0.0));
    return mix(depths, above + 0.4 * body.shallow * daylight(1.0), 0.9 * smoothstep(0.36, 0.7, facing));
}

// A pixel on an outline has the depth of one of its samples, and the others may still see water. The farthest neighbour stands in.
vec3 farthestAround(Pixel pixel) {
    vec3 farthest = vec3(pixel.uv, pixel.depth);
    for (int i = 0; i < 4; i++) {
        vec2 uv = pixel.uv + vec2(i == 0 ? 1.0 : i == 1 ? -1.0 : 0.0, i == 2 ? 1.0 : i == 3 ? -1.0 : 0.0) / pixel.size;
        float depth = depthAt(uv);
        farthest = depth > farthest.z ? vec3(uv, depth) : farthest;
    }
    return farthest;
}

vec3 shade(Pixel pixel) {
    vec3 start = positionAt(pixel.uv, pixel.near);
    float metresPerDepth = distance(positionAt(pixel.uv, pixel.near + 100.0), start) / 100.0;
    Found found = bodyAround(start, pixel.time);
    bool isUnder = found.index >= 0;
    float least = 0.0;
    if (!isUnder) {
        found = bodyAhead(start, pixel.direction, pixel.time, least);
    }
    if (found.index < 0) {
        return pixel.color;
    }
    // The sea goes on past the camera's far limit.
    vec3 behind = pixel.isBackground ? vec3(pixel.uv, 1e9) : vec3(pixel.uv, pixel.depth);
    vec3 farthest = pixel.isBackground ? behind : farthestAround(pixel);
    if (pixel.near + least / metresPerDepth >= farthest.z) {
        return pixel.color;
    }
    Body body = bodyOf(found.index);
    float along = trace(body, start - vec3(0.0, found.level, 0.0), pixel.direction, isUnder ? -1.0 : 1.0, pixel.time);
    Spot spot;
    spot.depth = pixel.near + along / metresPerDepth;
    if (along < 0.0 || spot.depth >= farthest.z) {
        return pixel.color;
    }
    behind = behind.z > spot.depth ? behind : farthest;
    spot.point = start + along * pixel.direction;
    spot.height = spot.point.y - found.level;
    float pixelMetres = max(pixelMetresAt(spot.depth), 1e-6);
    spot.blur = pixelMetres * inversesqrt(max(abs(pixel.direction.y), 0.01));
    vec2 rain = rainSlopeAt(spot.point.xz, pixel.time, spot.blur);
    vec2 slope = slopeAt(body, spot.point.xz, pixel.time, pixelMetres, spot.blur) + 0.5 * rain;
    spot.ring = length(rain);
    spot.normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    coverAt(spot.depth);
    return isUnder ? fromBelow(body, spot, pixel) : fromAbove(body, spot, pixel, behind.xy, behind.z);
}
