package dev.colonnade.audio;

import dev.colonnade.audio.internal.AudioBackend;
import java.nio.ShortBuffer;
import java.util.function.Consumer;

/** Where a game's sound goes. */
public sealed interface AudioOutput permits StandardOutput, AudioOutput.Capture {
    /** The system's default device. While there is none the game goes on, and its sounds keep their time. */
    AudioOutput SPEAKERS = StandardOutput.SPEAKERS;

    /** Nowhere, as on a server or in a test. Files are still checked, and sounds keep their time. */
    AudioOutput SILENT = StandardOutput.SILENT;

    /**
     * To the game, as much in each frame as that frame is long. Fixed frames give the same samples in every run.
     *
     * @param samples gets left and right samples in turn on the engine's thread, in a buffer that is valid during the call
     */
    record Capture(Consumer<ShortBuffer> samples) implements AudioOutput {
        /** In hertz. */
        public static final int RATE = AudioBackend.CAPTURE_RATE;
    }
}
