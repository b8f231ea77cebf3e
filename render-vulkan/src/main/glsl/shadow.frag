#version 450
#include "material.glsl"

// Only masks have this stage in a shadow map, to cut their holes.
void main() {
    discardIfAbsent(readFragment());
}
