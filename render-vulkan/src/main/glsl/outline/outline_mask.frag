#version 450
#include "material.glsl"
#define OUTLINE_BINDING STYLE_BINDING
#include "outline_layers.glsl"

layout(location = 0) out float outOutlineLayer;

void main() {
    Fragment f = readFragment();
    discardIfAbsent(f);
    uint layer = attributeOf(draw.markColumn, instanceRow());
    if (layer > outlineLayers.count || IS_BLENDED && f.alpha < 0.01) {
        discard;
    }
    outOutlineLayer = layer / 255.0;
}
