package dev.colonnade.openal.internal.decode;

/** Samples on the heap. */
final class DecodedTrack implements Track {
    private final Shape shape;
    private final short[] decoded;

    DecodedTrack(Track source) {
        shape = source.shape();
        decoded = new short[Math.toIntExact(shape.frames() * shape.channels())];
        try (SampleReader reader = source.open()) {
            reader.read(decoded, 0, (int) shape.frames());
        }
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public SampleReader open() {
        return new SampleReader() {
            private int next;

            @Override
            public void seek(long frame) {
                next = (int) frame * shape.channels();
            }

            @Override
            public void read(short[] samples, int offset, int frames) {
                System.arraycopy(decoded, next, samples, offset, frames * shape.channels());
                next += frames * shape.channels();
            }
        };
    }
}
