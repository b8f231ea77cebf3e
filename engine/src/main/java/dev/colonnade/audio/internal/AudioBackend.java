package dev.colonnade.audio.internal;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** A sound library, which {@link java.util.ServiceLoader} finds. */
public interface AudioBackend {
    /** The sample rate of {@link #openCapture}, in hertz. */
    int CAPTURE_RATE = 48_000;

    /**
     * The one on the class path.
     *
     * @throws IllegalStateException if there is none
     */
    static AudioBackend installed() {
        return ServiceLoader.load(AudioBackend.class)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "There is no sound library on the class path. Add the dependency colonnade-audio."));
    }

    /**
     * Checks a sound file, and decodes it if it is short. Its content tells its format. Safe on any thread.
     *
     * @param name what messages call the file
     * @param file read-only, and kept by a clip that streams
     * @throws dev.colonnade.asset.AssetException naming the file and the cause, if it cannot be played
     */
    Clip decode(String name, ByteBuffer file);

    /** A mixer that plays on the system's default device, whenever there is one. */
    Mixer openSpeakers(int voices);

    /**
     * A mixer whose {@link Mixer#advance} renders that much time, the same in every run.
     *
     * @param samples gets left and right samples in turn, in a buffer that is valid during the call
     */
    Mixer openCapture(int voices, Consumer<ShortBuffer> samples);
}
