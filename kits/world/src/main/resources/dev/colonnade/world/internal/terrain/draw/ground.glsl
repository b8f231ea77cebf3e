// The ground's surface, in layers: the biome's own, rock, the shore, snow and wetness.

const mat2 TURN_37 = mat2(0.799, 0.602, -0.602, 0.799);
const mat2 TURN_MINUS_61 = mat2(0.485, -0.875, 0.875, 0.485);
const vec3 LUMINANCE = vec3(0.21, 0.72, 0.07);
const vec3 SHORE_SAND = vec3(0.38, 0.32, 0.2);
const vec3 SNOW = vec3(0.5, 0.53, 0.58);

// One pixel's place, and the grain there at three scales, around 0.
struct Spot {
    vec3 place, alongX, alongY;
    vec4 broad, mid, fine;
};

// Sharper than the usual level, because the ground is mostly seen at a slant.
vec4 grainAt(vec2 place, vec2 alongX, vec2 alongY, mat2 turn, float metres) {
    mat2 m = turn / metres;
    return textureGrad(grain, m * place, 0.4 * m * alongX, 0.4 * m * alongY) - 0.5;
}

Spot spotAt(vec3 place) {
    vec3 x = dFdx(place), y = dFdy(place);
    return Spot(
        place, x, y,
        grainAt(place.xz, x.xz, y.xz, mat2(1.0), 190.0),
        grainAt(place.xz, x.xz, y.xz, TURN_37, 23.0),
        grainAt(place.xz, x.xz, y.xz, TURN_MINUS_61, 2.7));
}

// A game's image. Its own blurred pattern, ten times as large, and a noise mask hide its repeats.
vec3 imageAt(sampler2D image, float repeat, float patches, Spot s) {
    vec2 uv = repeat * s.place.xz;
    vec3 color = textureGrad(image, uv, repeat * s.alongX.xz, repeat * s.alongY.xz).rgb;
    float last = float(textureQueryLevels(image) - 1);
    float large = dot(textureLod(image, 0.1 * TURN_37 * uv + 0.31, last - 5.0).rgb, LUMINANCE);
    float mean = dot(textureLod(image, vec2(0.5), last).rgb, LUMINANCE);
    float mask = grainAt(uv, repeat * s.alongX.xz, repeat * s.alongY.xz, TURN_MINUS_61, 5.0).r;
    return color * (1.0 + patches * (clamp(large / max(mean, 1e-3) - 1.0, -0.5, 0.5) + 0.6 * mask));
}

vec3 withImages(vec3 color, vec2 cell, float patches, Spot s) {
#if IMAGES > 0
    vec4 shares = readMap(IMAGES_MAP, cell, 0.0);
    color *= max(1.0 - dot(shares, vec4(1.0)), 0.0);
    color += shares.x * imageAt(image0, parameters.repeats.x, patches, s);
#endif
#if IMAGES > 1
    color += shares.y * imageAt(image1, parameters.repeats.y, patches, s);
#endif
#if IMAGES > 2
    color += shares.z * imageAt(image2, parameters.repeats.z, patches, s);
#endif
#if IMAGES > 3
    color += shares.w * imageAt(image3, parameters.repeats.w, patches, s);
#endif
    return color;
}

// The grain of a steep face, from the two sides that it may face, and flattened into strata.
vec4 faceGrain(Spot s, vec3 normal, float metres) {
    const mat2 STRATA = mat2(1.0, 0.35, 0.0, 1.7);
    float facesX = smoothstep(-0.1, 0.1, abs(normal.x) - abs(normal.z));
    return mix(
        grainAt(s.place.xy, s.alongX.xy, s.alongY.xy, STRATA, metres),
        grainAt(s.place.zy, s.alongX.zy, s.alongY.zy, STRATA, metres),
        facesX);
}

// How wind's ripples tilt the sand. They fade before they are too fine to draw.
vec2 ripples(Spot s) {
    const vec2 WIND = vec2(0.87, 0.5);
    float pixel = abs(dot(s.alongX.xz, WIND)) + abs(dot(s.alongY.xz, WIND));
    float wave = sin(15.0 * dot(s.place.xz, WIND) + 26.0 * s.mid.r + 2.0 * s.fine.g);
    return WIND * wave * smoothstep(0.2, 0.04, pixel) * max(0.09 + 0.3 * s.mid.g, 0.0);
}

void surface(inout Fragment f) {
    Spot s = spotAt(f.custom.xyz);
    float pixel = sqrt(length(s.alongX) * length(s.alongY));
    vec2 extent = parameters.cellSize * vec2(textureSize(heights, 0) - 1);
    vec2 past = max(-s.place.xz, s.place.xz - extent);
    float scenery = f.custom.w;

    vec4 shape = readMap(SHAPE_MAP, f.uv, clamp(log2(pixel / parameters.cellSize), 0.0, 2.0));
    vec4 own = readMap(MAIN_MAP, f.uv, 0.0);
    vec4 accent = readMap(ACCENT_MAP, f.uv, 0.0);
    vec4 rock = readMap(ROCK_MAP, f.uv, 0.0);
    vec4 kinds = readMap(KINDS_MAP, f.uv, 0.0);
    vec3 normal = normalize(mix(normalOf(shape), f.normal, scenery));
    float convex = (1.0 - scenery) * (shape.z - 0.5);
    float aboveWater = mix(8.0 * rock.a - 4.0, min(s.place.y - parameters.seaLevel, 4.0), scenery);
    float high = mix(shape.a, f.baseColor.r, scenery);
    float fray = 0.5 * s.mid.r + 0.22 * s.mid.b + 0.3 * s.fine.r + 0.12 * s.fine.b;
    rock.rgb *= rock.rgb;
    accent.rgb *= accent.rgb;

    float drifts = smoothstep(-0.22, 0.34, s.broad.r + 0.55 * s.mid.g + 0.1 * s.mid.a + 0.14 * s.fine.a + 0.8 * convex);
    vec3 color = mix(own.rgb * own.rgb, accent.rgb, drifts);
    color *= 1.0 + own.a * (1.7 * s.broad.g + 0.7 * s.mid.r + 0.2 * s.mid.b);
    float shore = smoothstep(0.12, -0.12, aboveWater - SHORE_HEIGHT + 0.5 * fray);
    float sand = max(smoothstep(0.3, 0.7, kinds.x + fray * kinds.x), shore);
    float rough = 1.0 - max(sand, kinds.w);
    color *= 1.0 + mix(0.1, 0.5, rough) * (s.fine.r + 0.4 * s.fine.b);
    float strewn = smoothstep(0.36, 0.42, s.fine.a + 0.4 * s.mid.g);
    color = mix(color, accent.rgb * (vec3(1.3, 1.05, 0.9) + 0.7 * s.fine.b), strewn * kinds.y);
    color = mix(color, rock.rgb * (1.1 + s.fine.b), strewn * kinds.z);
    color = withImages(color, f.uv, own.a, s);
    color = mix(color, SHORE_SAND * (1.0 + 0.5 * s.mid.g + 0.2 * s.fine.b), shore * (1.0 - kinds.x));
    vec2 tilt = mix(0.3 * s.fine.gr + 0.22 * s.mid.gr, ripples(s), sand);

    float steep = mix(ROCK_FLATNESS, SAND_ROCK_FLATNESS, kinds.x) - normal.y + 0.13 * fray + 0.1 * s.broad.g;
    steep += ALPINE_FLATNESS * smoothstep(0.0, 0.3, high);
    float flatness = normal.y;
    if (steep > -0.05) {
        vec4 crags = faceGrain(s, normal, 210.0);
        vec4 slabs = faceGrain(s, normal, 31.0);
        float bare = smoothstep(-0.015, 0.015, steep + 0.035 * (crags.a + slabs.a));
        vec3 stone = rock.rgb * (1.0 + 0.7 * crags.r + 0.22 * crags.b + 0.6 * slabs.g + 0.25 * slabs.b + 0.3 * s.fine.r);
        color = mix(color, stone * (1.0 + s.broad.r * vec3(0.35, 0.0, -0.4)), bare);
        tilt = mix(tilt, 0.6 * crags.ab + 0.3 * slabs.ab, bare);
        flatness += bare * 0.16 * (crags.b + 0.6 * slabs.b);
    }
    color *= 1.0 + 0.7 * clamp(convex, -0.4, 0.2);
    // Under a high sun, ripples and the lee of a dune would not show by their light alone.
    color *= 1.0 - sand * (0.45 * tilt.x + 0.3 * max(normal.x, 0.0));

    float wet = max(parameters.wetness, 0.8 * smoothstep(0.2, 0.03, aboveWater + 0.1 * fray));
    color = mix(color, 0.8 * pow(max(color, 0.0), vec3(1.3)), wet);

    float lasting = smoothstep(0.4, 0.6, high + 0.7 * fray - 0.5 * convex);
    lasting *= smoothstep(0.2, 0.8, smoothstep(accent.a - 0.1, accent.a + 0.1, flatness)) * (1.0 - shore);
    float fallen = smoothstep(0.0, 0.1, 1.1 * parameters.snowCover - clamp(0.5 + fray + 0.7 * s.broad.r, 0.0, 1.0));
    fallen *= smoothstep(-0.1, 0.1, flatness - max(accent.a, 0.7)) * smoothstep(0.0, 0.1, aboveWater);
    float snow = max(lasting, fallen);
    color = mix(color, SNOW * (1.0 + vec3(0.45, 0.35, 0.2) * (s.mid.g + 0.4 * s.fine.r + 0.15 * s.fine.b + convex)), snow);
    tilt = mix(tilt, 0.4 * s.mid.gr + 0.25 * s.fine.gr, snow);

    float faded = smoothstep(0.5, 1.0, max(past.x, past.y) / parameters.horizon);
    f.baseColor = color * (1.0 - faded);
    f.emissive = parameters.haze * faded;
    f.metallic = faded;
    f.normal = normal + vec3(tilt.x, 0.0, tilt.y);
    float soaked = wet * (1.0 - snow) * (1.0 - faded);
    f.roughness = mix(1.0, 0.7, soaked);
    // Half of its shine has its own colour, so that it does not turn the blue of the sky.
    f.shine *= mix(vec3(1.0), color / max(dot(color, vec3(0.2126, 0.7152, 0.0722)), 1e-3), 0.5 * soaked);
    f.occlusion = 1.0 + min(convex, 0.0);
}
