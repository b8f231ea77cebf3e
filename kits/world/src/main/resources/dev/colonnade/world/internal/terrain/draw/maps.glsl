// As GroundMaps lays them out.
const float SHAPE_MAP = 0.0, MAIN_MAP = 1.0, ACCENT_MAP = 2.0, ROCK_MAP = 3.0, KINDS_MAP = 4.0, IMAGES_MAP = 5.0;

// At a column and a row. A coarser level keeps away from the edges, where the next map would bleed in.
vec4 readMap(float map, vec2 cell, float level) {
    float margin = level > 0.0 ? exp2(level) : 0.5;
    vec2 texel = vec2(map * parameters.mapWidth + clamp(cell.x + 0.5, margin, parameters.mapWidth - margin), cell.y + 0.5);
    return textureLod(maps, texel / vec2(textureSize(maps, 0)), level);
}

vec3 normalOf(vec4 shape) {
    vec2 lean = 2.0 * shape.xy - 1.0;
    return vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 1e-4)), lean.y);
}
