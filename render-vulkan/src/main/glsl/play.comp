#version 450
#include "compute.glsl"
#include "play.glsl"
#include "pose.glsl"

// The game's numbers are checked here, so that whatever reads a Play stays inside its palette or its bake.

layout(set = 0, binding = 0, std430) readonly buffer Attributes { uint attributes[]; };
layout(set = 0, binding = 1, std430) readonly buffer Rigs { uint rigs[]; };
layout(set = 0, binding = 2, std430) readonly buffer Palettes { float palettes[]; };
layout(set = 0, binding = 3, std430) writeonly buffer Plays { Play plays[]; };

#include "palette.glsl"

layout(push_constant) uniform Constants {
    uint instanceCount;
    uint columnRows;
    float interpolation;
    uint meshCount;
    int slotColumn; // or -1, as is the next
    int playColumn;
    uint paletteFloats;
};

// As Reach writes it. The arrays are given by where they start.
struct Rig {
    uint jointCount;
    uint morphCount;
    uint clipCount;
    uint center; // and then the reach at rest
    uint spheres;
    uint morphs;
    uint clips; // each has its first frame, its intervals (none if it is not baked), its seconds and its reach
};

struct Moment {
    uint frame;
    float share;
    float reach;
};

float rigFloat(uint at) {
    return uintBitsToFloat(rigs[at]);
}

vec3 rigVector(uint at) {
    return vec3(rigFloat(at), rigFloat(at + 1), rigFloat(at + 2));
}

Rig rigAt(uint at) {
    uint morphs = at + 7 + 4 * rigs[at];
    return Rig(rigs[at], rigs[at + 1], rigs[at + 2], at + 3, at + 7, morphs, morphs + rigs[at + 1]);
}

// A field of BakedPlay.
uint playWord(int field, uint row) {
    return attributes[(playColumn + field) * columnRows + row];
}

// A value at the moment that is drawn, from that field and the next, which is its advance.
float interpolated(int field, uint row) {
    return uintBitsToFloat(playWord(field, row)) - uintBitsToFloat(playWord(field + 1, row)) * (1.0 - interpolation);
}

Moment momentOf(Rig rig, int field, uint row) {
    uint clip = playWord(field, row);
    uint at = rig.clips + 4 * clip;
    uint intervals = clip < rig.clipCount ? rigs[at + 1] : 0;
    if (intervals == 0) {
        return Moment(0, 0.0, rigFloat(rig.center + 3));
    }
    float length = rigFloat(at + 2);
    float seconds = interpolated(field + 1, row);
    float turns = seconds / max(length, 1e-9);
    float frames = (seconds < 0.0 || seconds > length ? fract(turns) : turns) * float(intervals);
    uint frame = min(uint(frames), intervals - 1);
    return Moment(rigs[at] + frame, frames - float(frame), rigFloat(at + 3));
}

Play baked(Rig rig, uint row) {
    if (playColumn < 0) {
        return Play(0, 0, 0, rigFloat(rig.center + 3));
    }
    Moment first = momentOf(rig, 0, row);
    Moment other = momentOf(rig, 3, row);
    uint shares = packShares(vec3(first.share, other.share, interpolated(6, row)));
    return Play(first.frame, other.frame, shares, max(first.reach, other.reach));
}

// As Reach measures a baked frame.
float reachOf(Rig rig, uint palette) {
    float swell = 0.0;
    for (uint morph = 0; morph < rig.morphCount; morph++) {
        swell += abs(palettes[palette + MATRIX_FLOATS * rig.jointCount + morph]) * rigFloat(rig.morphs + morph);
    }
    vec3 center = rigVector(rig.center);
    float reach = 0.0;
    for (uint joint = 0; joint < rig.jointCount; joint++) {
        float radius = rigFloat(rig.spheres + 4 * joint + 3);
        if (radius >= 0.0) {
            mat4x3 matrix = paletteMatrix(palette + MATRIX_FLOATS * joint);
            vec3 middle = matrix * vec4(rigVector(rig.spheres + 4 * joint), 1.0);
            reach = max(reach, distance(middle, center) + (radius + swell) * largestStretch(mat3(matrix)));
        }
    }
    return reach;
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (row >= instanceCount || attributes[row] >= meshCount || rigs[attributes[row]] == 0) {
        return;
    }
    Rig rig = rigAt(rigs[attributes[row]]);
    // A slot of 0 wraps around to the largest number.
    uint palette = (slotColumn < 0 ? 0 : attributes[slotColumn * columnRows + row]) - 1;
    if (palette < paletteFloats && MATRIX_FLOATS * rig.jointCount + rig.morphCount <= paletteFloats - palette) {
        plays[row] = Play(BY_PALETTE, palette, 0, reachOf(rig, palette));
    } else {
        plays[row] = baked(rig, row);
    }
}
