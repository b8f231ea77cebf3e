package dev.colonnade.audio;

import dev.colonnade.audio.backend.AudioBackend;
import java.nio.ShortBuffer;
import java.util.function.Consumer;

/** Where a game's sound goes. */
public sealed interface AudioOutput {
    /** The system's default device. While there is none the game goes on, and its sounds keep their time. */
    AudioOutput SPEAKERS = new Speakers();

    /** Nowhere, as on a server or in a test. Files are still checked, and sounds keep their time. */
    AudioOutput SILENT = new Silent();

    /** See {@link #SPEAKERS}. */
    record Speakers() implements AudioOutput {}

    /** See {@link #SILENT}. */
    record Silent() implements AudioOutput {}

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
