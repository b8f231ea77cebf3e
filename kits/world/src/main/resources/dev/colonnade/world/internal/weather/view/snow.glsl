// Each flake wanders about its path, at a pace of its own.
void vertex(inout Vertex v) {
    vec2 phase = 40.0 * v.position.xz + v.time * (vec2(0.9, 0.7) + v.normal.z);
    Drop drop = dropOf(v, 0.22 * vec3(sin(phase.x), 0.5 * cos(phase.x + phase.y), cos(phase.y)));
    float radius = 0.009 + 0.016 * v.normal.z * v.normal.z;
    float drawn = max(radius, 1.1 * drop.pixelMetres);
    v.custom = vec4(1.5 * parameters.light + 0.02, 0.95 * drop.strength * radius / drawn);
    vec3 right = normalize(cross(drop.fromEye, vec3(0.0, 1.0, 0.0)));
    spread(v, drop, drawn * right, drawn * normalize(cross(right, drop.fromEye)));
}
