// As OutlinePass writes them. A layer's number is one more than its index, and 0 is none.
struct OutlineLayer {
    vec3 color;
    float thickness;
    float occlusionStrength;
};

layout(set = 0, binding = OUTLINE_BINDING, std430) readonly buffer OutlineLayers {
    uint count;
    int reach; // the most pixels that any outline spans
    OutlineLayer all[];
} outlineLayers;
