package dev.colonnade.audio;

import java.util.List;
import java.util.Set;

/**
 * How an {@link AudioHost} is set up.
 *
 * @param channels their names, which must differ and not be blank
 * @param voices how many sounds are mixed at once, from 1 to {@value #MAX_VOICES}
 */
public record AudioOptions(List<String> channels, int voices, AudioOutput output) {
    public static final int MAX_VOICES = 1024;

    /** No channels, 64 voices and the speakers. */
    public static final AudioOptions DEFAULTS = new AudioOptions(List.of(), 64, AudioOutput.SPEAKERS);

    public AudioOptions {
        channels = List.copyOf(channels);
        if (channels.stream().anyMatch(String::isBlank) || Set.copyOf(channels).size() < channels.size()) {
            throw new IllegalArgumentException("Audio channels need names, and different ones, unlike " + channels);
        } else if (voices < 1 || voices > MAX_VOICES) {
            throw new IllegalArgumentException("There must be from 1 to " + MAX_VOICES + " voices, not " + voices);
        }
    }

    public AudioOptions withChannels(String... names) {
        return new AudioOptions(List.of(names), voices, output);
    }

    public AudioOptions withVoices(int count) {
        return new AudioOptions(channels, count, output);
    }

    public AudioOptions withOutput(AudioOutput destination) {
        return new AudioOptions(channels, voices, destination);
    }
}
