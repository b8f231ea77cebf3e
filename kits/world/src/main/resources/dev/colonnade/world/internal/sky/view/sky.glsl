// The sky without its clouds or fog. Daylight.openSky has the same gradient, for the light.
vec3 openSky(vec3 way) {
    float low = 1.0 - max(way.y, 0.0);
    float low4 = low * low * low * low;
    float near = 0.5 + 0.5 * dot(way, parameters.toSun);
    float near6 = near * near * near * near * near * near;
    vec3 color = mix(parameters.zenith, parameters.horizon, low4 * (0.55 + 0.45 * low4));
    // Above the gold of a sunset lies a band of red, which is its square.
    float blush = low4 * (1.0 - low4) * (1.3 * near6 + 0.3 * near * near);
    return color + parameters.glow * (near6 * (low4 * low4 + 0.02) + parameters.glow * blush);
}

// The bright air close to the sun and the moon.
vec3 halos(vec3 way) {
    float fromSun = 1.0 - dot(way, parameters.toSun);
    float fromMoon = 1.0 - dot(way, parameters.toMoon);
    return parameters.glow * (0.6 / (1.0 + 90.0 * fromSun * (1.0 + 6.0 * fromSun)))
            + parameters.sunDisc * (0.05 * sunShown() / (1.0 + 2500.0 * fromSun * (1.0 + 150.0 * fromSun)))
            + parameters.moonGlow * (3.0 / (1.0 + 500.0 * fromMoon) + 0.9 / (1.0 + 14.0 * fromMoon));
}

// As the renderer colours the fog on surfaces, so that the land meets the sky with no seam.
vec3 fogAlong(vec3 way) {
    float near = 0.5 + 0.5 * dot(way, parameters.toSun);
    float cubed = near * near * near;
    return parameters.fogColor + cubed * cubed * parameters.fogGlow;
}

vec3 shade(Pixel pixel) {
    vec3 way = pixel.direction;
    float pixelRadians = length(dFdy(way));
    if (way.y <= 0.0) {
        return fogAlong(way);
    }
    vec3 air = openSky(way);
    vec3 color = air + halos(way) + beyondTheAir(way, pixelRadians, pixel.time);
    color = underClouds(way, color, air);
    color = mix(fogAlong(way), color, exp(-parameters.fogThickness / way.y));
    // A little noise, or the gradients would show the steps of 8 bits.
    float grain = fract(52.9829189 * fract(dot(pixel.uv * pixel.size, vec2(0.06711056, 0.00583715)))) - 0.5;
    return color + 0.008 * grain * sqrt(color);
}
