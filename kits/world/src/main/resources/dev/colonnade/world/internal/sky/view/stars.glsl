// The stars, their backdrop and the figures between them, all in equatorial axes.

// As in CubeCells, StarField and Figures.
const float CELLS = 128.0;
const float STAR_REACH = 0.0075;
const float RING = 0.02;
const float STROKE_REACH = 0.007;

// A texel as the int that was painted.
uint readWord(sampler2D table, ivec2 texel) {
    uvec4 bytes = uvec4(texelFetch(table, texel, 0) * 255.0 + 0.5);
    return bytes.a << 24 | bytes.r << 16 | bytes.g << 8 | bytes.b;
}

vec2 readPair(sampler2D table, ivec2 texel) {
    return unpackUnorm2x16(readWord(table, texel));
}

vec3 readDirection(sampler2D table, ivec2 texel) {
    vec2 folded = 2.0 * readPair(table, texel) - 1.0;
    float z = 1.0 - abs(folded.x) - abs(folded.y);
    return normalize(vec3(folded + min(z, 0.0) * (2.0 * step(0.0, folded) - 1.0), z));
}

// The texel of the cell in a direction, and that direction in the axes of the cell's face.
ivec2 cellAlong(vec3 place, out vec3 onFace) {
    vec3 size = abs(place);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    onFace = axis == 0 ? place.yzx : axis == 1 ? place.zxy : place;
    int face = 2 * axis + (onFace.z < 0.0 ? 1 : 0);
    onFace.z = abs(onFace.z);
    return ivec2(min((onFace.xy / onFace.z + 1.0) * 0.5 * CELLS, CELLS - 1.0)) + ivec2(face * int(CELLS), 0);
}

// A star keeps its light whatever the size of a pixel, and twinkles most where the air is thick.
vec3 starIn(ivec2 cell, vec3 onFace, float height, float pixelRadians, float time) {
    vec4 star = texelFetch(starCells, cell, 0);
    vec2 middle = vec2(cell.x % int(CELLS), cell.y) + star.rg * (255.0 / 64.0) - 1.5;
    float away = distance(onFace, normalize(vec3(middle * 2.0 / CELLS - 1.0, 1.0)));
    float width = max(0.75 * pixelRadians, 0.0009);
    float core = exp(-away * away / (width * width)) * min(0.0022 / width, 1.8);
    float glow = 0.2 * smoothstep(0.15, 0.4, star.b) * max(1.0 - away / STAR_REACH, 0.0);
    float beat = 400.0 * star.a + 900.0 * star.b;
    float twinkle = 1.0 + (0.45 - 0.25 * height) * sin(time * (2.0 + fract(beat) * 4.0) + beat) * sin(1.7 * time + beat);
    vec3 color = mix(vec3(1.0), star.a < 0.5 ? vec3(0.55, 0.72, 1.2) : vec3(1.25, 0.68, 0.38), abs(2.0 * star.a - 1.0));
    return color * (9.0 * star.b * star.b * twinkle * (core + glow) * smoothstep(STAR_REACH, 0.6 * STAR_REACH, away));
}

vec3 backdropAlong(vec3 place) {
    vec2 uv = vec2(0.5 - atan(place.y, place.x) / 6.2831853, acos(clamp(place.z, -1.0, 1.0)) / 3.1415927);
    return textureLod(starMap, uv, 0.0).rgb;
}

// The distance from the shorter arc between two directions, and how far along it that is.
vec2 fromArc(vec3 place, vec3 start, vec3 end) {
    vec3 normal = normalize(cross(start, end - start));
    vec3 foot = normalize(place - normal * dot(place, normal));
    float along = dot(foot - start, end - start) / dot(end - start, end - start);
    float away = along < 0.0 ? distance(place, start) : along > 1.0 ? distance(place, end) : distance(place, foot);
    return vec2(away, clamp(along, 0.0, 1.0));
}

// Strokes stop short of their stars.
vec3 figuresIn(ivec2 cell, vec3 place, float pixelRadians) {
    vec3 sum = vec3(0.0);
    float width = max(0.7 * pixelRadians, 0.0008);
    for (uint rows = readWord(figureCells, cell); rows != 0; rows >>= 10) {
        int row = int(rows & 1023u);
        vec3 start = readDirection(figures, ivec2(0, row));
        vec3 end = readDirection(figures, ivec2(1, row));
        vec3 root = texelFetch(figures, ivec2(2, row), 0).rgb;
        float fromStar = min(distance(place, start), distance(place, end));
        float away = start == end ? abs(fromStar - RING) : fromArc(place, start, end).x;
        float stroke = exp(-away * away / (width * width)) + 0.12 * max(1.0 - away / STROKE_REACH, 0.0);
        sum = max(sum, root * root * stroke * smoothstep(0.008, 0.015, fromStar));
    }
    return sum;
}

vec3 starsAlong(vec3 way, float pixelRadians, float time) {
    vec3 place = way * mat3(parameters.toEquinox, cross(parameters.toPole, parameters.toEquinox), parameters.toPole);
    vec3 onFace;
    ivec2 cell = cellAlong(place, onFace);
    vec3 color = vec3(0.0);
    if (parameters.stars.x > 0.0) {
        float shown = parameters.stars.x * parameters.stars.x * smoothstep(0.0, 0.25, way.y);
        color = shown * (starIn(cell, onFace, way.y, pixelRadians, time) + shown * parameters.stars.y * backdropAlong(place));
    }
    if (parameters.stars.z > 0.0) {
        color += figuresIn(cell, place, pixelRadians);
    }
    return color;
}
