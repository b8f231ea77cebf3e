// One level of detail, as MeshTable writes it.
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
};

const uint NO_OCCLUSION = 0;
const uint OPTIMISTIC = 1;
