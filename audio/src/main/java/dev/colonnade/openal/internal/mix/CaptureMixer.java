package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.openal.internal.decode.Samples;
import dev.colonnade.openal.internal.device.Device;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Renders to memory, all on the caller's thread. */
public final class CaptureMixer extends DeskMixer {
    /** Far less than a stream has queued, at any pitch. */
    private static final int BLOCK_FRAMES = 1024;

    /** Keeps sixty sixtieths of a second from falling one frame short. */
    private static final double ROUNDING_FRAMES = 1e-6;

    private final Consumer<ShortBuffer> listener;
    private final FloatBuffer mixed;
    private final ShortBuffer samples = ShortBuffer.allocate(2 * BLOCK_FRAMES);
    private @Nullable Desk desk;
    private double framesDue = ROUNDING_FRAMES;

    public CaptureMixer(int voices, Consumer<ShortBuffer> listener) {
        super(voices);
        this.listener = listener;
        desk = new Desk(Device.loopback(voices, AudioBackend.CAPTURE_RATE), voices);
        mixed = MemoryUtil.memAllocFloat(2 * BLOCK_FRAMES);
    }

    @Override
    @Nullable
    Desk currentDesk() {
        return desk;
    }

    @Override
    public boolean advance(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("Cannot render " + seconds + " seconds");
        }
        framesDue += seconds * AudioBackend.CAPTURE_RATE;
        while (framesDue >= 1) {
            int frames = (int) Math.min(framesDue, BLOCK_FRAMES);
            framesDue -= frames;
            render(frames);
        }
        return true;
    }

    private void render(int frames) {
        while (desk().feed()) {
            // Until every stream is full.
        }
        desk().device().render(mixed, frames);
        samples.clear();
        for (int i = 0; i < 2 * frames; i++) {
            samples.put(Samples.toShort(mixed.get(i)));
        }
        listener.accept(samples.flip());
    }

    @Override
    public void commit() {
        desk().commit();
    }

    @Override
    public void setHrtf(boolean enabled) {
        desk().device().setHrtf(enabled);
    }

    @Override
    public void close() {
        if (desk != null) {
            desk.close();
            desk = null;
            MemoryUtil.memFree(mixed);
        }
    }
}
