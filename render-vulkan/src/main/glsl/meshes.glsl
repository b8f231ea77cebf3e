// One level of detail, as DetailLevel writes it.
struct Mesh {
    vec3 center;
    float radius;
    uint firstPart;
    uint partCount;
    uint firstDetail;
    uint detailCount;
    float limit; // where this level takes over
    uint byScreenSize;
    uint occlusion;
    float margin; // how far its shaders may move a vertex
    uint firstVariant;
    uint variantCount;
    uint rigged; // if so, the first variant is the skinned one
};

const uint NO_OCCLUSION = 0;
const uint OPTIMISTIC = 1;
