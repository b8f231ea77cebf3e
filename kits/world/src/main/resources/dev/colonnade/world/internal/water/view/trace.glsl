// Finds where a ray meets the surface.

// Waves flatten out towards this distance, and only shade the water beyond. A low ray would step over farther ones.
float waveReach(Body body, vec3 start) {
    return min(12.0 * body.waveLength, 1.5 * body.waveLength + 20.0 * abs(start.y));
}

// The first body that a ray in the air may meet. It cannot do so before the distance.
Found bodyAhead(vec3 start, vec3 direction, float time, out float distance) {
    Found found = Found(-1, 0.0);
    distance = 1e30;
    for (int i = 0; i < BODIES; i++) {
        float level = stillLevel(EXTENTS[i], time);
        float above = start.y - level;
        float clearance = above - CREST * EXTENTS[i].waveHeight;
        bool descends = direction.y < 0.0 && above > 0.0;
        float entry = clearance > 0.0 ? clearance / -direction.y : 0.0;
        bool meets = descends && spans(EXTENTS[i], start.xz - above / direction.y * direction.xz)
                || clearance <= 0.0 && above > -TROUGH * EXTENTS[i].waveHeight && spans(EXTENTS[i], start.xz);
        if (meets && entry < distance) {
            distance = entry;
            found = Found(i, level);
        }
    }
    return found;
}

float heightOverWaves(Body body, vec3 start, vec3 direction, float along, float time) {
    vec3 point = start + along * direction;
    return point.y - wavesAt(body, point.xz, time) * clamp(2.0 - 2.0 * along / waveReach(body, start), 0.0, 1.0);
}

// The distance along a ray, or -1. Its start is measured from the still surface, and its side is 1 in the air and -1 in the water.
float trace(Body body, vec3 start, vec3 direction, float side, float time) {
    const int STEPS = IS_HIGH ? 8 : IS_MEDIUM ? 5 : 3;
    float rise = abs(direction.y) < 1e-6 ? 1e-6 : direction.y;
    vec2 slab = (vec2(-TROUGH, CREST) * body.waveHeight + vec2(-0.001, 0.001) - start.y) / rise;
    float first = max(min(slab.x, slab.y), 0.0);
    float last = min(max(slab.x, slab.y), waveReach(body, start));
    if (first < last) {
        // Each is a distance, and the ray's gap to the surface there.
        vec2 before = vec2(first, max(side * heightOverWaves(body, start, direction, first, time), 0.0));
        vec2 after = before;
        for (int i = 1; i <= STEPS && after.y >= 0.0; i++) {
            before = after;
            float along = mix(first, last, float(i * i) / float(STEPS * STEPS));
            after = vec2(along, side * heightOverWaves(body, start, direction, along, time));
        }
        if (after.y < 0.0) {
            for (int i = 0; i < 3; i++) {
                float along = mix(before.x, after.x, before.y / (before.y - after.y));
                vec2 between = vec2(along, side * heightOverWaves(body, start, direction, along, time));
                before = between.y >= 0.0 ? between : before;
                after = between.y >= 0.0 ? after : between;
            }
            return mix(before.x, after.x, before.y / (before.y - after.y));
        }
    }
    return side * rise < 0.0 && side * start.y > 0.0 ? -start.y / rise : -1.0;
}
