// ComputePipeline.GROUP_SIZE holds the same number.
const uint GROUP_SIZE = 64;

layout(local_size_x = GROUP_SIZE) in;
