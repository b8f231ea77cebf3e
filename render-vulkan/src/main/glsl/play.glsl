// How a rigged instance is posed in this frame. play.comp works it out once, for every vertex and view.
struct Play {
    uint frame; // the baked frame at or before its time, or BY_PALETTE
    uint other; // the same in the other clip, or the index of its palette's first float
    uint shares; // ten bits each: the way to the frame after, the same in the other clip, and the other clip's share
    float reach; // how far its vertices get from the middle of its mesh
};

const uint BY_PALETTE = 0xFFFFFFFFu;

uint packShares(vec3 shares) {
    uvec3 bits = min(uvec3(max(shares, 0.0) * 1023.0 + 0.5), 1023u);
    return bits.x | bits.y << 10 | bits.z << 20;
}

vec3 unpackShares(uint bits) {
    return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u)) / 1023.0;
}
