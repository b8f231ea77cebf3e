// Puts the grid's vertices on the ground. Chunks explains why they slide. Places are measured from the terrain's corner.

vec3 groundAt(ivec2 cell) {
    float height = uintBitsToFloat(packUnorm4x8(texelFetch(heights, cell, 0).bgra));
    return vec3(parameters.cellSize * float(cell.x), height, parameters.cellSize * float(cell.y));
}

vec3 settle(ivec2 cell, vec3 eye) {
    ivec2 last = textureSize(heights, 0) - 1;
    cell = min(cell, last);
    vec3 place = groundAt(cell);
    for (int level = 0; level < LEVELS; level++) {
        // The last row and column belong to every grid, so the outline stays.
        ivec2 parent = mix(cell & -(2 << level), last, equal(cell, last));
        if (parent != cell) {
            float merged = 4.0 * distance(place, eye) / (FIRST_MERGE * parameters.cellSize * float(1 << level)) - 3.0;
            if (merged <= 0.0) {
                break;
            }
            vec3 target = groundAt(parent);
            if (merged < 1.0) {
                return mix(place, target, merged);
            }
            cell = parent;
            place = target;
        }
    }
    return place;
}

void vertex(inout Vertex v) {
    vec3 offset = v.transform[3] - parameters.corner;
    vec3 place = offset + v.position;
    if (v.color.a > 0.5) {
        place = settle(ivec2(round(place.xz / parameters.cellSize)), v.eye - parameters.corner);
        v.position = place - offset;
        v.uv = place.xz / parameters.cellSize;
        v.normal = normalOf(readMap(SHAPE_MAP, v.uv, 0.0));
    }
    v.custom = vec4(place, 1.0 - v.color.a);
}
