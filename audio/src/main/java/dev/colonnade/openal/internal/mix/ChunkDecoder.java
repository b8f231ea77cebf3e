package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.decode.SampleReader;
import dev.colonnade.openal.internal.decode.Samples;
import dev.colonnade.openal.internal.decode.SoundClip;
import dev.colonnade.openal.internal.decode.SoundFormatException;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Decodes a long clip a piece at a time. A loop wraps inside a piece, so OpenAL sees no seam. */
final class ChunkDecoder implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Mixer.class.getName());
    private static final int CHUNKS_A_SECOND = 10;

    private final Cue cue;
    private final SoundClip clip;
    private final int chunkFrames;
    private final short[] decoded;
    private final ShortBuffer chunk;
    private @Nullable SampleReader reader;
    private long nextFrame;
    private boolean failed;

    ChunkDecoder(Cue cue) {
        this.cue = cue;
        clip = cue.clip();
        chunkFrames = clip.rate() / CHUNKS_A_SECOND;
        decoded = new short[chunkFrames * clip.channels()];
        chunk = MemoryUtil.memAllocShort(chunkFrames * cue.channels());
        nextFrame = cue.firstFrame();
    }

    /** Whether the clip has ended, or has proved to be damaged. */
    boolean isFinished() {
        return failed || (nextFrame == clip.frames() && !cue.loops());
    }

    /** The next samples, valid until the next call. Only the last chunk can be short, or empty. */
    ShortBuffer next() {
        int frames = 0;
        try {
            SampleReader from = reader();
            while (frames < chunkFrames && !isFinished()) {
                if (nextFrame == clip.frames()) {
                    nextFrame = 0;
                    from.seek(0);
                }
                int count = (int) Math.min(chunkFrames - frames, clip.frames() - nextFrame);
                from.read(decoded, frames * clip.channels(), count);
                frames += count;
                nextFrame += count;
            }
        } catch (SoundFormatException e) {
            failed = true;
            LOG.log(System.Logger.Level.WARNING, clip.name() + " stops playing, because " + e.getMessage());
        }
        Samples.remix(decoded, clip.channels(), chunk, cue.channels(), frames);
        return chunk;
    }

    private SampleReader reader() {
        if (reader == null) {
            reader = clip.open();
            if (nextFrame > 0) {
                reader.seek(nextFrame);
            }
        }
        return reader;
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
        }
        MemoryUtil.memFree(chunk.clear());
    }
}
