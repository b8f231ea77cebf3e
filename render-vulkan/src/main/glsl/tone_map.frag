#version 450

layout(set = 0, binding = 0) uniform sampler2D radiance;

layout(location = 0) out vec4 picture;

// Colours up to here are shown as they are.
const float KNEE = 0.8;

// How fast light that does not fit turns a colour white, as it would on film.
const float BLEACHING = 0.1;

// Above the knee the brightest channel bends smoothly towards 1, and the others follow it so that the hue stays.
vec3 rollOff(vec3 color) {
    float peak = max(color.r, max(color.g, color.b));
    if (peak <= KNEE) {
        return color;
    }
    const float HEADROOM = 1.0 - KNEE;
    float excess = peak - KNEE;
    float shown = KNEE + HEADROOM * excess / (excess + HEADROOM);
    float lost = BLEACHING * (peak - shown);
    return mix(color * (shown / peak), vec3(shown), lost / (lost + 1.0));
}

void main() {
    vec4 texel = texelFetch(radiance, ivec2(gl_FragCoord.xy), 0);
    // The background is not light, and keeps the exact colour that it was given.
    picture = vec4(mix(texel.rgb, rollOff(texel.rgb), texel.a), 1.0);
}
