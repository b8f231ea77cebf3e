package dev.colonnade.openal.internal.decode;

import dev.colonnade.asset.AssetException;
import dev.colonnade.audio.internal.Clip;
import java.nio.ByteBuffer;

/** A short sound's samples, or a long sound's file. */
public final class SoundClip implements Clip {
    private static final int MAX_DECODED_SECONDS = 10;
    private static final int MAX_FILE_BYTES = 512 << 20;

    private final String name;
    private final Track track;

    private SoundClip(String name, Track track) {
        this.name = name;
        this.track = track;
    }

    /** Checks a file, and decodes it if it is short. Throws {@link AssetException} naming the file and the cause, if it cannot be played */
    public static SoundClip decode(String name, ByteBuffer file) {
        try {
            if (file.remaining() > MAX_FILE_BYTES) {
                throw new SoundFormatException(
                        "it has " + file.remaining() + " bytes, and the limit is " + MAX_FILE_BYTES);
            }
            Track track = Formats.trackOf(new FileBytes(file));
            Shape shape = track.shape();
            if (shape.frames() <= (long) MAX_DECODED_SECONDS * shape.rate()) {
                return new SoundClip(name, new DecodedTrack(track));
            }
            // What the decoder refuses at once is better heard of now than when the music is due.
            try (SampleReader reader = track.open()) {
                reader.read(new short[shape.channels()], 0, 1);
            }
            return new SoundClip(name, track);
        } catch (SoundFormatException e) {
            throw new AssetException(name + ": " + e.getMessage(), e);
        }
    }

    public String name() {
        return name;
    }

    /** A reader, which the caller closes. */
    public SampleReader open() {
        return track.open();
    }

    @Override
    public int channels() {
        return track.shape().channels();
    }

    @Override
    public int rate() {
        return track.shape().rate();
    }

    @Override
    public long frames() {
        return track.shape().frames();
    }

    @Override
    public boolean isStreamed() {
        return !(track instanceof DecodedTrack);
    }
}
