package dev.colonnade.openal.internal.mix;

import dev.colonnade.openal.internal.device.Al;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;

/** Plays a long clip through a ring of buffers. Another thread may {@link #feed} it, and holds the lock for one chunk. */
final class StreamedPlayback implements Playback {
    /** 1.6 seconds, which is 0.2 at the highest pitch. */
    private static final int CHUNKS = 16;

    /** Decoded by the thread that starts it, so that it begins with the frame's other sounds. */
    private static final int FIRST_CHUNKS = 2;

    private final Al al;
    private final int source;
    private final Cue cue;
    private final ChunkDecoder decoder;
    private final int[] buffers = new int[CHUNKS];
    private final int[] frames = new int[CHUNKS];
    private int oldest;
    private int queued;

    /** Where the queue begins and ends, in frames after the clip's start, counting on through a loop. */
    private long head;

    private long tail;
    private boolean begun;
    private boolean stopped;
    private volatile boolean allQueued;

    StreamedPlayback(Al al, int source, Cue cue) {
        this.al = al;
        this.source = source;
        this.cue = cue;
        decoder = new ChunkDecoder(cue);
        Arrays.setAll(buffers, _ -> al.newBuffer());
        head = cue.firstFrame();
        tail = head;
        queueFirstChunks();
        allQueued = decoder.isFinished();
    }

    @Override
    public synchronized void begin() {
        begun = true;
    }

    /** Queues one more chunk, and returns false if none is wanted. */
    synchronized boolean feed() {
        if (!begun || stopped || allQueued) {
            return false;
        }
        if (hasRunOut()) {
            // The machine stalled for longer than the queue lasts.
            al.clear(source);
            queued = 0;
            head = tail;
            queueFirstChunks();
            al.play(source);
        } else {
            for (int played = al.getSourceInt(source, AL10.AL_BUFFERS_PROCESSED); played > 0; played--) {
                al.unqueue(source);
                head += frames[oldest];
                oldest = (oldest + 1) % CHUNKS;
                queued--;
            }
            if (queued == CHUNKS) {
                return false;
            }
            queueChunk();
        }
        allQueued = decoder.isFinished();
        return true;
    }

    private void queueFirstChunks() {
        for (int i = 0; i < FIRST_CHUNKS && !decoder.isFinished(); i++) {
            queueChunk();
        }
    }

    private void queueChunk() {
        ShortBuffer chunk = decoder.next();
        if (chunk.hasRemaining()) {
            int slot = (oldest + queued++) % CHUNKS;
            frames[slot] = chunk.remaining() / cue.channels();
            tail += frames[slot];
            al.fill(buffers[slot], chunk, cue.channels(), cue.clip().rate());
            al.queue(source, buffers[slot]);
        }
    }

    private boolean hasRunOut() {
        return al.getSourceInt(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED;
    }

    @Override
    public boolean hasEnded() {
        return allQueued && hasRunOut();
    }

    @Override
    public synchronized long stop() {
        long reached = head + al.getSourceInt(source, AL11.AL_SAMPLE_OFFSET);
        if (hasRunOut()) {
            reached = tail;
        }
        stopped = true;
        al.clear(source);
        Arrays.stream(buffers).forEach(al::deleteBuffer);
        decoder.close();
        return cue.frameAt(reached);
    }
}
