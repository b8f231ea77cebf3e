package dev.colonnade.openal.internal.decode;

/**
 * An MP3 file, without the silence that encoding put at its ends. Encoders record how much in a first frame with no sound:
 *
 * <pre>
 * "Xing" or "Info" flags:4 [frames:4] [bytes:4] [seekTable:100] [quality:4] encoder:9 other:12 delay:1.5 padding:1.5
 * </pre>
 */
final class Mp3Track implements Track {
    /** The samples by which every decoder's output is late. */
    private static final int DECODER_DELAY = 529;

    private static final int[] OPTIONAL_FIELD_BYTES = {4, 4, 100, 4};

    private final Mp3Frames frames;
    private final Mp3Header first;
    private final int skipped;
    private final Shape shape;

    Mp3Track(FileBytes file, int start) {
        first = Mp3Header.at(file, start);
        int end = start + first.sizeBytes();
        int tag = start + first.prefixBytes();
        boolean hasTag = tag + 12 <= end && (file.has(tag, "Xing") || file.has(tag, "Info"));
        frames = new Mp3Frames(file, hasTag || file.has(start + 36, "VBRI") ? end : start, first);
        int delay = 0;
        int padding = 0;
        if (hasTag) {
            int flags = file.bigEndianInt(tag + 4);
            int stated = (flags & 1) != 0 ? file.bigEndianInt(tag + 8) : frames.count();
            // Some encoders count the tag's own frame.
            if (stated > frames.count() + 1) {
                throw new SoundFormatException(
                        "it is cut short: it has " + frames.count() + " of its " + stated + " frames");
            }
            int encoder = tag + 8;
            for (int i = 0; i < OPTIONAL_FIELD_BYTES.length; i++) {
                encoder += ((flags >> i) & 1) * OPTIONAL_FIELD_BYTES[i];
            }
            if (encoder + 24 <= end && (file.has(encoder, "LAME") || file.has(encoder, "Lav"))) {
                int both = file.bigEndianInt(encoder + 20);
                delay = (both >> 12) & 0xFFF;
                padding = both & 0xFFF;
            }
        }
        skipped = delay + DECODER_DELAY;
        long coded = (long) frames.count() * first.samples();
        shape = new Shape(first.channels(), first.rate(), coded - delay - Math.max(padding, DECODER_DELAY));
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public SampleReader open() {
        try {
            return new Mp3Reader(frames, first, skipped);
        } catch (NoClassDefFoundError e) {
            throw new SoundFormatException(
                    "it is an MP3 file, which needs the dependency javazoom:jlayer:1.0.1 (LGPL); add that, or save it as Ogg Vorbis",
                    e);
        }
    }
}
