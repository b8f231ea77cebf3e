#include "screen.glsl"

// Each takes light to linear values from 0 to 1, keeps black, and leaves a mid-grey of 0.18 near where it was.

// Above the knee the brightest channel bends smoothly towards 1, and the others follow it so that the hue stays.
vec3 neutral(vec3 color) {
    const float KNEE = 0.8;
    const float HEADROOM = 1.0 - KNEE;
    // How fast light that does not fit turns a colour white, as it would on film.
    const float BLEACHING = 0.1;
    float peak = peakOf(color);
    if (peak <= KNEE) {
        return color;
    }
    float excess = peak - KNEE;
    float shown = KNEE + HEADROOM * excess / (excess + HEADROOM);
    float lost = BLEACHING * (peak - shown);
    return mix(color * (shown / peak), vec3(shown), lost / (lost + 1.0));
}

// John Hable's rational curve with his published constants multiplied out.
vec3 hableResponse(vec3 x) {
    return x * (0.14 * x + 0.05 / 3.0) / (x * (0.15 * x + 0.5) + 0.06);
}

vec3 hable(vec3 color) {
    const float GAIN = 3.2;
    const vec3 WHITE = vec3(24.0);
    return hableResponse(GAIN * color) / hableResponse(WHITE);
}

vec3 reinhard(vec3 color) {
    const float HALF_WAY = 1.0 - 0.18;
    return color / (color + HALF_WAY);
}

// Jim Hejl's and Richard Burgess-Dawson's fit of a film stock. It includes a display's gamma, which is taken out again.
vec3 hejlDawson(vec3 color) {
    vec3 x = max(color - 0.004, 0.0);
    vec3 square = 6.2 * x * x;
    return pow((square + 0.5 * x) / (square + 1.7 * x + 0.06), vec3(2.2));
}

// The share of a film's grains that light has struck.
vec3 photographic(vec3 color) {
    return 1.0 - exp(-1.1025 * color);
}

// Stephen Hill's fit of the Academy's reference and output transforms, which work in a wider gamut.
vec3 aces(vec3 color) {
    const float GAIN = 1.5;
    const mat3 WIDEN = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 NARROW = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    vec3 x = WIDEN * (GAIN * color);
    return NARROW * ((x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081));
}

// The curve is as ToneMapPass numbers them.
vec3 toneMap(uint curve, vec3 light) {
    vec3 color = min(light, LARGEST_HALF_FLOAT);
    switch (curve) {
        case 1: color = hable(color); break;
        case 2: color = reinhard(color); break;
        case 3: color = hejlDawson(color); break;
        case 4: color = photographic(color); break;
        case 5: color = aces(color); break;
        default: color = neutral(color);
    }
    return clamp(color, 0.0, 1.0);
}
