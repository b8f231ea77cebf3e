// The water between an eye that is in it and what that sees, the surface included.

// One sees this many times as far under water as into it.
const float SIGHT = 4.0;

// Light that comes down through the brighter patches of the surface.
float shaftsAlong(vec3 start, vec3 direction, float metres, float level, float time) {
    float sum = 0.0;
    for (int i = 1; i <= 4; i++) {
        float along = 2.2 * float(i);
        vec3 point = start + along * direction;
        vec2 entry = point.xz + 0.5 * (level - point.y) * parameters.toLight.xz;
        float bright = smoothstep(0.5, 0.7, ripplesAt(entry, vec2(0.25, 0.15) * time, 16.0, 0.4).r);
        sum += bright * smoothstep(0.0, 3.0, metres - along) * exp(-0.2 * abs(level - point.y));
    }
    return sum * sunshine() * max(parameters.toLight.y, 0.0) * (1.0 - abs(direction.y));
}

vec3 shade(Pixel pixel) {
    vec3 start = positionAt(pixel.uv, pixel.near);
    Found found = bodyAround(start, pixel.time);
    if (found.index < 0) {
        return pixel.color;
    }
    Body body = bodyOf(found.index);
    float eyeDepth = max(found.level + wavesAt(body, start.xz, pixel.time) - start.y, 0.0);
    // It is still near the surface, where it would bring in pixels of the air.
    vec2 wobble = 0.003 * min(2.0 * eyeDepth, 1.0) * sin(vec2(17.0, 13.0) * pixel.uv.yx + vec2(1.9, 1.5) * pixel.time);
    vec2 uv = clamp(pixel.uv + wobble, 0.0, 1.0);
    float depth = depthAt(uv);
    vec3 seen = positionAt(uv, depth);
    float metres = distance(seen, start);
    float seenDepth = clamp(found.level - TROUGH * body.waveHeight - seen.y, 0.0, 1e3);
    vec3 color = colorAt(uv);
    if (IS_MEDIUM) {
        color *= causticsAt(seen, seenDepth, pixel.time, 1.5 * pixelMetresAt(depth));
    }
    color *= transmitted(body, (metres + seenDepth) / SIGHT + 0.08 * body.clarity);
    color += murk(body, eyeDepth, pixel.direction) * (1.0 - exp(-0.1 - 1.5 * metres / (SIGHT * body.clarity)));
    if (IS_HIGH) {
        color += 0.035 * body.shallow * parameters.light * shaftsAlong(start, pixel.direction, metres, found.level, pixel.time);
    }
    return color;
}
