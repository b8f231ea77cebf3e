// DrawList explains buckets, segments and cells.
const uint BUCKETS_PER_MESH = 2;
const uint NO_BUCKET = 0xFFFFFFFFu;

layout(push_constant) uniform Sizes {
    uint instanceCount;
    uint meshCount;
    uint segmentRows;
    uint segmentCount;
};

uint cellOf(uint bucket, uint segment) {
    return bucket * segmentCount + segment;
}
