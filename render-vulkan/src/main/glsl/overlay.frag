#version 450

#include "overlay.glsl"

layout(set = 0, binding = 1, std430) readonly buffer Atlas {
    uint atlas[];
};

layout(set = 1, binding = 0) uniform sampler2D image;

layout(location = 0) flat in vec4 clip;
layout(location = 1) flat in vec4 part;
layout(location = 2) flat in vec4 rectangle;
layout(location = 3) flat in vec4 shape;
layout(location = 4) flat in uvec4 look;

// In sRGB, which is also what is blended.
layout(location = 0) out vec4 color;

float boxCoverage(vec2 place) {
    float radius = shape.z;
    vec2 beyond = abs(place) - rectangle.zw + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float hole = shape.w > 0.0 ? clamp(0.5 - outside - shape.w, 0.0, 1.0) : 0.0;
    // A line that is thinner than a pixel never fills one.
    return min(clamp(0.5 - outside, 0.0, 1.0) - hole, 2.0 * rectangle.w);
}

float bitmap(ivec2 texel) {
    ivec2 inside = clamp(texel, ivec2(0), ivec2(part.zw) - 1);
    uint index = look.z + uint(inside.y * int(part.z) + inside.x);
    return float(bitfieldExtract(atlas[index / 4], int(index % 4) * 8, 8)) / 255.0;
}

float glyphCoverage(vec2 share) {
    vec2 texel = share * part.zw;
    if (part.z == 2.0 * rectangle.z) {
        return bitmap(ivec2(texel));
    }
    ivec2 first = ivec2(floor(texel - 0.5));
    vec2 weight = fract(texel - 0.5);
    float upper = mix(bitmap(first), bitmap(first + ivec2(1, 0)), weight.x);
    float lower = mix(bitmap(first + ivec2(0, 1)), bitmap(first + ivec2(1, 1)), weight.x);
    // Magnifying widens the edge, so it is made as much steeper.
    return clamp((mix(upper, lower, weight.y) - 0.5) * 2.0 * rectangle.z / part.z + 0.5, 0.0, 1.0);
}

vec4 imageColor(vec2 share) {
    vec2 size = vec2(textureSize(image, 0));
    vec2 extent = part.z > 0.0 ? part.zw : size;
    // Staying half a texel inside keeps the neighbours in a sheet of icons out.
    vec2 inset = min(vec2(0.5), extent / 2.0);
    vec2 texel = part.xy + clamp(share * extent, inset, extent - inset);
    vec2 stride = extent / (2.0 * rectangle.zw * size);
    vec4 light = textureGrad(image, texel / size, vec2(stride.x, 0.0), vec2(0.0, stride.y));
    vec3 encoded = mix(1.055 * pow(light.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * light.rgb, lessThan(light.rgb, vec3(0.0031308)));
    return vec4(encoded, look.x == OPAQUE_IMAGE ? 1.0 : light.a);
}

void main() {
    vec2 offset = gl_FragCoord.xy - rectangle.xy;
    vec2 share = 0.5 + 0.5 * offset / rectangle.zw;
    color = unpackUnorm4x8(look.y).bgra;
    if (look.x == BOX) {
        color.a *= boxCoverage(vec2(dot(offset, shape.xy), dot(offset, vec2(-shape.y, shape.x))));
    } else if (look.x == GLYPH) {
        // Blending in sRGB takes light from the edges of light text, so they are given a little more.
        float coverage = glyphCoverage(share);
        color.a *= coverage + 0.5 * dot(color.rgb, vec3(0.3, 0.6, 0.1)) * coverage * (1.0 - coverage);
    } else {
        color *= imageColor(share);
    }
    if (any(lessThan(gl_FragCoord.xy, clip.xy)) || any(greaterThan(gl_FragCoord.xy, clip.zw))) {
        color.a = 0.0;
    }
}
