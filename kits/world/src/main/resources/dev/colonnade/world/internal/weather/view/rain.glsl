// A streak is the way that a drop falls while the eye sees it. One that is thinner than a pixel is drawn fainter instead.
void vertex(inout Vertex v) {
    Drop drop = dropOf(v, vec3(0.0));
    vec3 up = -parameters.velocity * (0.012 + 0.014 * v.normal.z);
    float halfWidth = max(0.002, 0.9 * drop.pixelMetres);
    v.custom = vec4(1.5 * parameters.light + 0.02, (0.25 + 0.3 * v.normal.z) * drop.strength * sqrt(0.002 / halfWidth));
    spread(v, drop, halfWidth * normalize(cross(up, -drop.fromEye)), up);
}
