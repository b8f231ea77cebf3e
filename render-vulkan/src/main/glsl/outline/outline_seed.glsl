// A seed is a pixel of an outlined shape, in one word. From the lowest bit: 8 for its layer, or 0 if there is no seed; 3 for
// the samples that it covers; 1 that says it is hidden; and 8, signed, for how far to the right it lies.

const int MASK_SAMPLES = 4;

uint makeSeed(uint layer, uint samples, bool hidden) {
    return layer | samples << 8 | uint(hidden) << 11;
}

uint withOffset(uint seed, int pixels) {
    return bitfieldInsert(seed, uint(pixels), 12, 8);
}

uint layerOf(uint seed) {
    return seed & 0xFFu;
}

float coverageOf(uint seed) {
    return float(bitfieldExtract(seed, 8, 3)) / MASK_SAMPLES;
}

bool isHidden(uint seed) {
    return bitfieldExtract(seed, 11, 1) != 0;
}

int offsetOf(uint seed) {
    return bitfieldExtract(int(seed), 12, 8);
}
