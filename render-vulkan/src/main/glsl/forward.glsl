// What ForwardPass pushes for each part.
layout(push_constant) uniform Draw {
    vec3 baseColor;
    float metallic;
    float roughness;
    uint tintRows; // the length of each column of tints, or 0 if there are none
} draw;

const float LARGEST_HALF_FLOAT = 65504.0;
