const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

#ifdef MASKED
// Leaves 0 or 1 in alpha. A tree's model and its picture each get their share of one screen-door pattern.
void cut(inout Fragment f) {
    float cover = (f.alpha - CUTOFF) / max(fwidth(f.alpha), 1e-4) + 0.5;
    float door = fract(52.982919 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
#ifdef PICTURE
    cover = door < f.custom.y ? cover : 0.0;
#else
    cover = door < f.custom.y ? 0.0 : cover;
#endif
#ifdef SOFT
    // The first sample has the middle threshold, since it is the only one of a shadow map.
    ivec4 kept = ivec4(greaterThan(vec4(cover), vec4(0.45, 0.65, 0.15, 0.85)));
    gl_SampleMask[0] = 17 * (kept.x | kept.y << 1 | kept.z << 2 | kept.w << 3);
    f.alpha = step(0.15, cover);
#else
    f.alpha = step(0.5, cover);
#endif
}
#endif

// Sets the normal, and returns how much of a leaf this is.
float readShape(inout Fragment f) {
    vec3 front = gl_FrontFacing ? f.normal : -f.normal;
#if defined(PICTURE)
    vec4 sheet = texture(normals, f.uv);
    vec3 n = 2.0 * sheet.xyz - 1.0;
    f.normal = normalize(n.x * vec3(front.z, 0.0, -front.x) + vec3(0.0, n.y, 0.0) + n.z * front);
    return sheet.a;
#elif defined(IMPORTED)
    // A file does not say which parts are leaves: they are those with holes, and whatever is green.
    float leaf = max(f.custom.x, step(1.1 * max(f.baseColor.r, f.baseColor.b), f.baseColor.g));
    f.normal = normalize(f.normal + vec3(0.0, 0.9 * f.custom.x * parameters.leafLight, 0.0));
    return leaf;
#else
    f.normal = front;
    return f.custom.x;
#endif
}

void surface(inout Fragment f) {
    float leaf = readShape(f);
#ifdef MASKED
    cut(f);
#endif
    vec3 season = mix(parameters.season, parameters.otherSeason, f.custom.z);
    season *= dot(f.baseColor, LUMINANCE) / dot(season, LUMINANCE);
    f.baseColor = mix(f.baseColor, season, leaf * parameters.seasonShare);

    float snow = parameters.snow * smoothstep(0.66, 0.88, f.normal.y);
    f.baseColor = mix(f.baseColor, vec3(0.54, 0.57, 0.62), snow);

    float lit = leaf * parameters.leafLight;
    f.roughness = max(f.roughness, 0.8 * lit);
    // A mass of leaves hides most of its own glare, which would otherwise whiten it against the light.
    f.shine = mix(vec3(1.0), 0.4 * f.baseColor / max(dot(f.baseColor, LUMINANCE), 0.01), lit);
    f.wrap = 0.3 * lit;
    f.transmission = lit * (1.0 - snow) * f.baseColor * vec3(0.8, 0.7, 0.35);
#ifdef PICTURE
    // A model's crown shades itself, and so lets less through.
    f.transmission *= 0.3;
    // Or the quad that faces the light would shade half of the one that faces the camera.
    f.penetration = 1.2 * f.custom.w;
#else
    f.penetration = lit * 0.17 * parameters.height;
#endif
}
