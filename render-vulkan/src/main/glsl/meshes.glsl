// As MeshTable writes it.
struct Mesh {
    vec3 center;
    float radius;
    uint firstPart;
    uint partCount;
};
