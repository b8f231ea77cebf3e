// The includer declares palettes[], whose layout Pose draws.
const uint MATRIX_FLOATS = 12;

vec3 paletteVector(uint at) {
    return vec3(palettes[at], palettes[at + 1], palettes[at + 2]);
}

mat4x3 paletteMatrix(uint at) {
    return mat4x3(paletteVector(at), paletteVector(at + 3), paletteVector(at + 6), paletteVector(at + 9));
}
