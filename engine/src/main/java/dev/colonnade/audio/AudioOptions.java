package dev.colonnade.audio;

import dev.colonnade.audio.backend.AudioBackend;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a game's sound is set up.
 *
 * @param channels their names. With none the game has no sound, and loads no sound library.
 * @param voices how many sounds are mixed at once, from 1 to {@value #MAX_VOICES}
 * @param backend a sound library, or null for the one on the class path
 */
public record AudioOptions(
        List<String> channels,
        int voices,
        AudioOutput output,
        @Nullable AudioBackend backend) {
    public static final int MAX_VOICES = 1024;

    /** No channels, and so no sound. */
    public static final AudioOptions NONE = new AudioOptions(List.of(), 64, AudioOutput.SPEAKERS, null);

    public AudioOptions {
        channels = List.copyOf(channels);
        if (channels.stream().anyMatch(String::isBlank) || Set.copyOf(channels).size() < channels.size()) {
            throw new IllegalArgumentException("Audio channels need names, and different ones, unlike " + channels);
        } else if (voices < 1 || voices > MAX_VOICES) {
            throw new IllegalArgumentException("There must be from 1 to " + MAX_VOICES + " voices, not " + voices);
        }
    }

    static AudioBackend installedBackend() {
        return ServiceLoader.load(AudioBackend.class)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "There is no sound library on the class path. Add the dependency colonnade-audio."));
    }
}
