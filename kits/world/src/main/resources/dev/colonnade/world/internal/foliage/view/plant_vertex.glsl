// custom: x is how much of a leaf this is, y how far the tree has become its picture, z the plant's own number from 0 to 1.

// Waves that run down the wind. They repeat every 256 m, so that a shift of the origin does not show.
float gustAt(vec3 foot, float time) {
    const float WAVE = 6.283185 / 256.0;
    vec2 at = WAVE * foot.xz * sign(parameters.wind + 1e-6);
    return 0.6 * sin(dot(at, vec2(13.0, 8.0)) - 1.5 * time) + 0.4 * sin(dot(at, vec2(19.0, 37.0)) - 2.3 * time);
}

// In the mesh's axes.
vec3 swayOf(Vertex v, float leaf) {
    float speed = length(parameters.wind);
    vec2 push = parameters.wind / (speed + 6.0);
    float rise = clamp(v.position.y / parameters.height, 0.0, 1.0);
    float gust = gustAt(v.transform[3], v.time);
    vec2 swing = push * (0.6 + 0.5 * gust) + vec2(push.y, -push.x) * 0.15 * sin(1.9 * v.time + 40.0 * v.custom.z);
    vec3 bend = vec3(swing.x, -0.3 * dot(swing, swing), swing.y) * mat3(v.transform) / length(v.transform[1]);
    vec3 flutter = sin(vec3(3.1, 4.3, 3.7) * v.time + 1.7 * v.position.yzx + 40.0 * v.custom.z);
    return parameters.bend * rise * rise * bend + parameters.flutter * leaf * rise * length(push) * flutter;
}

#ifdef PICTURE
// The quad's x is across, its y up, and its normal holds the middle height and the half width and height.
void face(inout Vertex v) {
    vec3 toViewer = normalize(v.toViewer * mat3(v.transform));
    float level = length(toViewer.xz);
    vec2 way = level > 1e-4 ? toViewer.xz / level : vec2(0.0, 1.0);
    vec3 right = vec3(way.y, 0.0, -way.x);
    float side = mod(round(atan(way.x, way.y) / 6.283185 * SIDES), SIDES);
    // From above, a tree is as tall as it is wide.
    float shortening = mix(min(v.normal.y / v.normal.z, 1.0), 1.0, level);
    v.uv.x += side / SIDES;
    v.position = vec3(0.0, v.normal.x, 0.0) + right * v.position.x + cross(toViewer, right) * (v.position.y - v.normal.x) * shortening;
    v.custom.w = v.normal.y * length(v.transform[1]);
    v.normal = vec3(way.x, 0.0, way.y);
}
#endif

void vertex(inout Vertex v) {
    float away = distance(v.transform * vec4(parameters.center, 1.0), v.eye);
    v.custom.y = clamp((away - 0.9 * parameters.pictureFrom) / (0.2 * parameters.pictureFrom), 0.0, 1.0);
    // By its turn, which unlike its place stays the same when the origin shifts.
    v.custom.z = fract(37.0 * v.transform[0].x / length(v.transform[1]));
#if defined(PICTURE)
    face(v);
#elif defined(LEAFY)
    v.custom.x = 1.0;
#elif defined(BUILT_IN)
    v.custom.x = v.color.a;
    v.color.a = 1.0;
#endif
    v.position += swayOf(v, v.custom.x);
    v.position.y *= 1.0 - parameters.burial;
    // Each sinks away at a distance of its own, so that no line is seen where they end.
    float end = parameters.reach * (1.0 - 0.25 * v.custom.z);
    v.position *= clamp((end - away) / (0.2 * end), 0.0, 1.0);
}
