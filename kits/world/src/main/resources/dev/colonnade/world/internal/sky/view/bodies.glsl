// The sun, the moon and whatever else lies beyond the air.

// The radius of the earth's shadow in the moon's, as in Spectacle.
const float UMBRA = 1.8;

// A disc's right, its up, which is towards the pole, and the way back to the eye.
mat3 discAxes(vec3 toBody) {
    vec3 right = normalize(cross(toBody, parameters.toPole) + vec3(1e-5, 0.0, 0.0));
    return mat3(right, cross(right, toBody), -toBody);
}

// How much of a pixel lies within a disc.
float within(vec2 place, float pixel) {
    return clamp((1.0 - length(place)) / pixel + 0.5, 0.0, 1.0);
}

// The share of the sun that an eclipse leaves.
float sunShown() {
    return smoothstep(0.0, 2.0, length(parameters.sun.xy));
}

// The sun and the disc that eclipses it, over what lies behind them.
vec3 withSun(vec3 behind, vec3 way, float pixelRadians) {
    float radius = sin(parameters.sun.z);
    vec2 place = (way * discAxes(parameters.toSun)).xy / radius;
    float pixel = pixelRadians / radius;
    float beyondRim = max(length(place) - 1.0, 0.0);
    float rays = textureLod(cloudNoise, 0.15 * normalize(place + 1e-5), 0.0).a;
    float corona = smoothstep(0.08, 0.0, sunShown()) * 0.03 * exp(-beyondRim * (3.2 - 2.0 * rays));
    float open = 1.0 - within((place - parameters.sun.xy) / 1.03, pixel);
    float disc = within(place, 1.5 * pixel);
    return behind * (1.0 - disc) * mix(open, 1.0, sunShown()) + parameters.sunDisc * (disc + corona) * open;
}

// A ball that the sun lights: the place on its disc, the light there and how much of the pixel it covers.
vec4 ballAlong(vec3 way, vec3 toBody, float radians, float pixelRadians) {
    mat3 axes = discAxes(toBody);
    vec2 place = (way * axes).xy / sin(radians);
    vec3 normal = axes * vec3(place, sqrt(max(1.0 - dot(place, place), 0.0)));
    float light = smoothstep(-0.06, 0.22, dot(normal, parameters.toSun));
    return vec4(place, light + 0.018 * parameters.night, within(place, pixelRadians / sin(radians)));
}

float moonAlbedo(vec2 place) {
    return textureLod(moonFace, 0.5 + vec2(0.5, -0.5) * place, 0.0).r;
}

// The moon, over what lies behind it.
vec3 withMoon(vec3 behind, vec3 way, float pixelRadians) {
    vec4 ball = ballAlong(way, parameters.toMoon, parameters.moon.z, pixelRadians);
    float fromShadow = length(ball.xy - parameters.moon.xy) - UMBRA;
    vec3 copper = vec3(0.36, 0.07, 0.025) * (1.0 + 0.4 * max(fromShadow, -2.0));
    vec3 light = ball.z * mix(copper, vec3(1.0, 0.98, 0.9), smoothstep(-0.1, 0.45, fromShadow));
    return behind * (1.0 - ball.w * parameters.moonOpacity) + ball.w * light * moonAlbedo(ball.xy) * parameters.moonDisc;
}

// The colour in a row of Wanderers' table, and its opacity.
vec4 wandererLight(int row, float root) {
    return texelFetch(wanderers, ivec2(2, row), 0) * vec4(vec3(100.0 * root * root), 1.0);
}

vec3 withBody(vec3 behind, int row, vec3 way, float pixelRadians) {
    vec3 toBody = readDirection(wanderers, ivec2(0, row));
    vec2 facts = readPair(wanderers, ivec2(1, row));
    float radii = distance(way, toBody) / (2.0 * sin(0.5 * facts.x));
    if (radii > 8.0) {
        return behind;
    }
    vec4 light = wandererLight(row, facts.y);
    uint kind = readWord(wanderers, ivec2(3, row));
    if (kind == 0) {
        float disc = within(vec2(radii, 0.0), 1.5 * pixelRadians / facts.x);
        return behind + light.rgb * light.a * (6.0 * disc + 0.8 / (1.0 + radii * radii) * smoothstep(8.0, 2.0, radii));
    }
    vec4 ball = ballAlong(way, toBody, facts.x, pixelRadians);
    float bulge = sqrt(max(1.0 - dot(ball.xy, ball.xy), 0.0));
    float bands = textureLod(cloudNoise, vec2(0.06 * ball.x + 0.13 * float(row), 0.9 * (ball.y + 0.18 * bulge)), 0.0).a;
    float albedo = kind == 1 ? moonAlbedo(row % 2 == 0 ? ball.yx : -ball.xy) : (0.25 + bands) * (0.55 + 0.45 * bulge);
    float covered = ball.w * light.a * step(radii, 1.9);
    return mix(behind, light.rgb * ball.z * albedo * mix(0.42, 1.0, parameters.night), covered);
}

vec3 meteor(int row, vec3 way, float pixelRadians) {
    vec2 arc = fromArc(way, readDirection(wanderers, ivec2(3, row)), readDirection(wanderers, ivec2(0, row)));
    float width = max(0.7 * pixelRadians, 0.0016 * arc.y);
    float streak = exp(-arc.x * arc.x / (width * width)) + 0.08 * exp(-arc.x / 0.005);
    return wandererLight(row, readPair(wanderers, ivec2(1, row)).y).rgb * streak * arc.y * arc.y * arc.y;
}

vec3 beyondTheAir(vec3 way, float pixelRadians, float time) {
    vec3 color = starsAlong(way, pixelRadians, time);
    for (int row = 0; row < parameters.bodyCount; row++) {
        color = withBody(color, row, way, pixelRadians);
    }
    if (dot(way, parameters.toMoon) > cos(parameters.moon.z + pixelRadians)) {
        color = withMoon(color, way, pixelRadians);
    }
    if (dot(way, parameters.toSun) > cos(min(6.0 * parameters.sun.z, 1.5))) {
        color = withSun(color, way, pixelRadians);
    }
    for (int i = 0; i < parameters.meteorCount; i++) {
        color += mix(0.1, 1.0, parameters.night) * meteor(parameters.bodyCount + i, way, pixelRadians);
    }
    return color;
}
