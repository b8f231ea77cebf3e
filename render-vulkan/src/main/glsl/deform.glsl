#include "play.glsl"

// Moves a vertex with its mesh's rig. SkinWords and Baker draw the layouts.

layout(set = 0, binding = 5, std430) readonly buffer Plays { Play plays[]; };
layout(set = 0, binding = 6, std430) readonly buffer Palettes { float palettes[]; };
layout(set = 3, binding = 0, std430) readonly buffer Skin { uvec4 skin[]; };
layout(set = 3, binding = 1) uniform usampler2D bake;

#include "palette.glsl"

const uint BAKE_WIDTH = 4096;
const uint NO_DIRECTION = 0xFFFFu;

struct Shape {
    vec3 position;
    vec3 normal;
    vec4 tangent;
};

Shape skinned(uint palette) {
    uint first = 4 * gl_VertexIndex;
    uvec4 position = skin[first];
    uvec4 normal = skin[first + 1];
    vec4 tangent = HAS_TANGENTS ? uintBitsToFloat(skin[first + 2]) : vec4(0.0);
    Shape s = Shape(uintBitsToFloat(position.xyz), uintBitsToFloat(normal.xyz), tangent);
    uint end = skin[first + 3].x;
    for (uint at = normal.w; at < end; at += HAS_TANGENTS ? 3 : 2) {
        uvec4 offset = skin[at];
        float weight = palettes[palette + offset.w];
        s.position += weight * uintBitsToFloat(offset.xyz);
        s.normal += weight * uintBitsToFloat(skin[at + 1].xyz);
        s.tangent.xyz += HAS_TANGENTS ? weight * uintBitsToFloat(skin[at + 2].xyz) : vec3(0.0);
    }
    mat4x3 matrix = mat4x3(0.0);
    for (uint at = position.w; at < normal.w; at++) {
        uvec2 joint = skin[at].xy;
        matrix += uintBitsToFloat(joint.y) * paletteMatrix(palette + joint.x);
    }
    mat3 axes = mat3(matrix);
    return Shape(matrix * vec4(s.position, 1.0), transformNormal(axes, s.normal), transformTangent(axes, s.tangent));
}

uvec2 bakedTexel(uint index) {
    return texelFetch(bake, ivec2(index % BAKE_WIDTH, index / BAKE_WIDTH), 0).xy;
}

vec3 unfold(uint bits) {
    vec2 xy = vec2(ivec2(bits & 0xFFu, bits >> 8)) / 127.0 - 1.0;
    float z = 1.0 - abs(xy.x) - abs(xy.y);
    xy += mix(vec2(min(z, 0.0)), vec2(max(-z, 0.0)), lessThan(xy, vec2(0.0)));
    return IS_FACELESS && bits == NO_DIRECTION ? vec3(0.0) : normalize(vec3(xy, z));
}

// Its position is still in the bake's units.
Shape bakedFrame(uint frame) {
    uint index = frame * draw.frameTexels + (HAS_TANGENTS ? 2 : 1) * gl_VertexIndex;
    uvec2 texel = bakedTexel(index);
    Shape s = Shape(vec3(ivec3(texel.x & 0xFFFFu, texel.x >> 16, texel.y & 0xFFFFu)), unfold(texel.y >> 16), vec4(0.0));
    if (HAS_TANGENTS) {
        texel = bakedTexel(index + 1);
        s.tangent = vec4(unfold(texel.x), texel.y == 0 ? 1.0 : -1.0);
    }
    return s;
}

Shape mixShapes(Shape a, Shape b, float share) {
    return Shape(mix(a.position, b.position, share), mix(a.normal, b.normal, share), mix(a.tangent, b.tangent, share));
}

Shape bakedMoment(uint frame, float share) {
    return mixShapes(bakedFrame(frame), bakedFrame(frame + 1), share);
}

Shape baked(Play play) {
    vec3 shares = unpackShares(play.shares);
    Shape s = bakedMoment(play.frame, shares.x);
    if (shares.z > 0.0) {
        s = mixShapes(s, bakedMoment(play.other, shares.y), shares.z);
    }
    s.position = draw.bakeCube.xyz + (s.position - 32767.0) * (draw.bakeCube.w / 32767.0);
    s.normal = safeNormalize(s.normal);
    return s;
}

// Culling sends an instance to a variant that is skinned, or to one that is not. Only sorted rows are of both kinds.
Shape deform(Shape still, uint row) {
    if (!IS_SKINNED && !IS_BAKED) {
        return still;
    }
    Play play = plays[row];
    if (IS_SKINNED && (!IS_SORTED || play.frame == BY_PALETTE)) {
        return skinned(play.other);
    }
    return IS_BAKED ? baked(play) : still;
}
