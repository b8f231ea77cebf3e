package dev.colonnade.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A back end that keeps books in place of sound, and fails on any call that a mixer's contract forbids. */
final class PaperMixer implements AudioBackend, Mixer {
    /** A file holds its length in seconds, as text. */
    private static final class PaperClip implements Clip {
        private final long frames;

        PaperClip(long frames) {
            this.frames = frames;
        }

        @Override
        public int channels() {
            return 1;
        }

        @Override
        public int rate() {
            return 1000;
        }

        @Override
        public long frames() {
            return frames;
        }

        @Override
        public boolean isStreamed() {
            return false;
        }
    }

    final AtomicInteger decoded = new AtomicInteger();
    final List<Clip> released = new ArrayList<>();
    boolean plugged = true;
    int calls;
    int starts;
    double lastStartSeconds;

    private Clip[] clips;
    private double[] seconds;
    private boolean[] loops;

    @Override
    public Clip decode(String name, ByteBuffer file) {
        decoded.incrementAndGet();
        return new PaperClip(Math.round(
                1000 * Double.parseDouble(StandardCharsets.UTF_8.decode(file).toString())));
    }

    @Override
    public Mixer openSpeakers(int voices) {
        clips = new Clip[voices];
        seconds = new double[voices];
        loops = new boolean[voices];
        return this;
    }

    @Override
    public Mixer openCapture(int voices, Consumer<ShortBuffer> samples) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean advance(double elapsed) {
        for (int voice = 0; voice < clips.length; voice++) {
            seconds[voice] += elapsed;
            clips[voice] = plugged ? clips[voice] : null;
        }
        return plugged;
    }

    @Override
    public void start(int voice, Clip clip, double fromSeconds, boolean loop, boolean spatial, boolean echoes) {
        require(clips[voice] == null && fromSeconds >= 0 && fromSeconds < clip.seconds());
        clips[voice] = clip;
        seconds[voice] = fromSeconds;
        loops[voice] = loop;
        lastStartSeconds = fromSeconds;
        starts++;
    }

    @Override
    public void adjust(int voice, float gain, float pitch, float x, float y, float z) {
        require(clips[voice] != null && gain >= 0 && Float.isFinite(gain + pitch + x + y + z));
    }

    @Override
    public boolean hasEnded(int voice) {
        require(clips[voice] != null);
        return !loops[voice] && seconds[voice] >= clips[voice].seconds();
    }

    @Override
    public double stop(int voice) {
        require(clips[voice] != null);
        double length = clips[voice].seconds();
        clips[voice] = null;
        return loops[voice] ? seconds[voice] % length : Math.min(seconds[voice], length);
    }

    @Override
    public void setEcho(Room room, float level) {
        require(level >= 0 && level <= 1);
    }

    @Override
    public void commit() {
        require(true);
    }

    @Override
    public void setHrtf(boolean enabled) {}

    @Override
    public void release(Clip clip) {
        assertThat(clips).doesNotContain(clip);
        released.add(clip);
    }

    @Override
    public void close() {}

    private void require(boolean allowed) {
        calls++;
        if (!allowed || !plugged) {
            throw new AssertionError("The mixer's contract is broken");
        }
    }
}
