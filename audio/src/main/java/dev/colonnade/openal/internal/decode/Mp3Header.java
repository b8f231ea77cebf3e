package dev.colonnade.openal.internal.decode;

/**
 * The four bytes that begin a frame of MPEG audio layer III.
 *
 * <pre>
 * bits  sync:11 version:2 layer:2 noChecksum:1 bitRate:4 rate:2 padded:1 private:1 mode:2 other:6
 * </pre>
 */
record Mp3Header(int bits) {
    private static final int[] RATES = {44_100, 48_000, 32_000};
    private static final int[] MPEG1_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] MPEG2_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};

    /** What is at this place, which may be no valid header. */
    static Mp3Header at(FileBytes file, int at) {
        return new Mp3Header(at <= file.size() - 4 ? file.bigEndianInt(at) : 0);
    }

    boolean isValid() {
        return field(21, 11) == 0x7FF
                && field(19, 2) != 1
                && field(17, 2) == 1
                && field(12, 4) != 0
                && field(12, 4) != 15
                && field(10, 2) != 3;
    }

    /** Whether this is valid, and can be in one sound with {@code first}. */
    boolean continues(Mp3Header first) {
        return isValid() && rate() == first.rate() && channels() == first.channels();
    }

    int channels() {
        return field(6, 2) == 3 ? 1 : 2;
    }

    int rate() {
        return RATES[field(10, 2)] / (isMpeg1() ? 1 : field(19, 2) == 2 ? 2 : 4);
    }

    /** Of each channel. */
    int samples() {
        return isMpeg1() ? 1152 : 576;
    }

    /** Of the whole frame. */
    int sizeBytes() {
        int kilobits = (isMpeg1() ? MPEG1_KILOBITS : MPEG2_KILOBITS)[field(12, 4)];
        return samples() * 125 * kilobits / rate() + field(9, 1);
    }

    /** Of the header and the side information, without the checksum that may be between them. */
    int prefixBytes() {
        return 4 + (isMpeg1() ? (channels() == 1 ? 17 : 32) : (channels() == 1 ? 9 : 17));
    }

    /** Of the room for coded samples, which may belong to later frames. */
    int dataBytes() {
        return sizeBytes() - prefixBytes() - (field(16, 1) == 0 ? 2 : 0);
    }

    private boolean isMpeg1() {
        return field(19, 2) == 3;
    }

    private int field(int shift, int width) {
        return (bits >>> shift) & ((1 << width) - 1);
    }
}
