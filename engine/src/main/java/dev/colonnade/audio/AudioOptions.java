package dev.colonnade.audio;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How an {@link AudioHost} is set up. */
public final class AudioOptions {
    public static final int MAX_VOICES = 1024;

    /** No channels, 64 voices and the speakers. */
    public static final AudioOptions DEFAULTS = new AudioOptions(List.of(), 64, AudioOutput.SPEAKERS);

    private final List<String> channels;
    private final int voices;
    private final AudioOutput output;

    private AudioOptions(List<String> channels, int voices, AudioOutput output) {
        if (channels.stream().anyMatch(String::isBlank) || Set.copyOf(channels).size() < channels.size()) {
            throw new IllegalArgumentException("Audio channels need names, and different ones, unlike " + channels);
        } else if (voices < 1 || voices > MAX_VOICES) {
            throw new IllegalArgumentException("There must be from 1 to " + MAX_VOICES + " voices, not " + voices);
        }
        this.channels = List.copyOf(channels);
        this.voices = voices;
        this.output = output;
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

    /** Their names, which must differ and not be blank. */
    public List<String> channels() {
        return channels;
    }

    /** How many sounds are mixed at once, from 1 to {@value #MAX_VOICES}. */
    public int voices() {
        return voices;
    }

    public AudioOutput output() {
        return output;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AudioOptions that
                && channels.equals(that.channels)
                && voices == that.voices
                && output.equals(that.output);
    }

    @Override
    public int hashCode() {
        return Objects.hash(channels, voices, output);
    }

    @Override
    public String toString() {
        return "AudioOptions[channels=%s, voices=%s, output=%s]".formatted(channels, voices, output);
    }
}
