package dev.colonnade.openal;

import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.OpenAlBackend;
import java.nio.ShortBuffer;
import java.util.Arrays;

/** A mixer of four voices whose output is kept. */
final class Studio implements AutoCloseable {
    private ShortBuffer heard = ShortBuffer.allocate(0);
    final Mixer mixer = new OpenAlBackend().openCapture(4, samples -> heard.put(samples));

    /** On voice 0, not spatial and dry. */
    void play(Clip clip, double fromSeconds, boolean loop) {
        mixer.start(0, clip, fromSeconds, loop, false, false);
        mixer.adjust(0, 1, 1, 0, 0, 0);
    }

    /** On voice 0, looping and dry. */
    void place(Clip clip, float x, float y, float z) {
        mixer.start(0, clip, 0, true, true, false);
        mixer.adjust(0, 1, 1, x, y, z);
    }

    Take record(double seconds) {
        heard = ShortBuffer.allocate(2 * (int) (seconds * Sounds.RATE + 2));
        mixer.commit();
        mixer.advance(seconds);
        return new Take(Arrays.copyOf(heard.array(), heard.position()));
    }

    /** Records after a change has had time to take hold. */
    Take settled() {
        record(0.1);
        return record(0.5);
    }

    @Override
    public void close() {
        mixer.close();
    }
}
