// What rain and snow share. A vertex's normal holds its drop's rank, the box that it is in, and a number for variety.

struct Drop {
    vec3 fromEye;
    float strength;
    float pixelMetres;
};

// The boxes are fixed to the world, so drops pass by a moving eye. Small ones crowd them near it, and large ones give depth.
Drop dropOf(Vertex v, vec3 sway) {
    float side = v.normal.y < 0.25 ? 8.0 : v.normal.y < 0.65 ? 16.0 : 32.0;
    vec3 fromEye = (fract(v.position + (parameters.drift + sway - v.eye) / side) - 0.5) * side;
    float metres = length(fromEye);
    float strength = clamp(20.0 * (1.05 * parameters.amount - v.normal.x), 0.0, 1.0)
            * (1.0 - smoothstep(0.4 * side, 0.5 * side, metres))
            * smoothstep(0.3, 1.2, metres);
    return Drop(fromEye, strength, pixelMetresAt(metres));
}

// Spreads the corners, or leaves them in one point where the drop is not seen.
void spread(inout Vertex v, Drop drop, vec3 right, vec3 up) {
    vec3 corner = drop.strength > 0.0 ? v.uv.x * right + v.uv.y * up : vec3(0.0);
    v.position = v.eye - v.transform[3] + drop.fromEye + corner;
}
