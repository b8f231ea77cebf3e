// DrawList explains buckets.
const uint BUCKETS_PER_MESH = 2;
const uint NO_BUCKET = 0xFFFFFFFFu;

// Marks the bucket of an instance that is not in the list, but is to be tested again.
const uint DEFERRED = 0x80000000u;
