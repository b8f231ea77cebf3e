package dev.colonnade.audio;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a sound is and how it plays. Start with {@link #of}; each method that takes a value returns a changed copy. It can
 * be part of an entity's state, so its ranges are checked only when a sound is made from it.
 *
 * @param url the path of an Ogg Vorbis, WAV or MP3 file, from the asset root
 * @param channel a declared channel, or null for the main bus
 * @param volume 0 or more, where 1 is as recorded
 * @param pitch the factor on its speed, from 1/8 to 8
 * @param spatial whether it has a place. Giving {@code fadesFrom} or {@code heardWithin} implies it.
 * @param maxDistance where the inverse fall-off ends in silence, in metres
 * @param fadesFrom the metres within which it is at full volume. This or the next makes the fall-off a straight line, and
 *     they default to 2 and 20.
 * @param heardWithin the metres from which it is silent
 * @param priority from -100 to 100. When voices run short a higher one wins, and among equals the louder.
 * @param when whether an entity's sound starts by itself. Unless it is given, loops do and others do not.
 */
public record SoundConfig(
        String url,
        @Nullable String channel,
        float volume,
        float pitch,
        boolean loop,
        boolean spatial,
        float maxDistance,
        @Nullable Float fadesFrom,
        @Nullable Float heardWithin,
        int priority,
        @Nullable When when) {
    public static final SoundConfig DEFAULTS = new SoundConfig("", null, 1, 1, false, false, 100, null, null, 0, null);

    static final int MAX_PRIORITY = 100;

    /** When an entity's sound starts. */
    public enum When {
        /** With its entity. */
        ALWAYS,
        /** When it is told to play. */
        EVENT
    }

    /** A file, played once as it was recorded, on the main bus. */
    public static SoundConfig of(String url) {
        return DEFAULTS.with(draft -> draft.url = url);
    }

    public SoundConfig withChannel(String name) {
        return with(draft -> draft.channel = name);
    }

    public SoundConfig withVolume(float factor) {
        return with(draft -> draft.volume = factor);
    }

    public SoundConfig withPitch(float factor) {
        return with(draft -> draft.pitch = factor);
    }

    public SoundConfig withLoop(boolean repeats) {
        return with(draft -> draft.loop = repeats);
    }

    public SoundConfig withSpatial(boolean hasPlace) {
        return with(draft -> draft.spatial = hasPlace);
    }

    public SoundConfig withMaxDistance(float metres) {
        return with(draft -> draft.maxDistance = metres);
    }

    public SoundConfig withFadesFrom(float metres) {
        return with(draft -> draft.fadesFrom = metres);
    }

    public SoundConfig withHeardWithin(float metres) {
        return with(draft -> draft.heardWithin = metres);
    }

    public SoundConfig withPriority(int rank) {
        return with(draft -> draft.priority = rank);
    }

    public SoundConfig withWhen(When start) {
        return with(draft -> draft.when = start);
    }

    boolean fallsStraight() {
        return fadesFrom != null || heardWithin != null;
    }

    boolean hasPlace() {
        return spatial || fallsStraight();
    }

    boolean startsByItself() {
        return when == null ? loop : when == When.ALWAYS;
    }

    void check() {
        if (url.isBlank()) {
            throw new IllegalArgumentException("its url must name a file");
        } else if (priority < -MAX_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException("priority must be from -100 to 100, not " + priority);
        }
        Ranges.notNegative("volume", volume);
        Ranges.pitch(pitch);
    }

    private SoundConfig with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.build();
    }

    private final class Draft {
        String url = url();

        @Nullable
        String channel = channel();

        float volume = volume();
        float pitch = pitch();
        boolean loop = loop();
        boolean spatial = spatial();
        float maxDistance = maxDistance();

        @Nullable
        Float fadesFrom = fadesFrom();

        @Nullable
        Float heardWithin = heardWithin();

        int priority = priority();

        @Nullable
        When when = when();

        SoundConfig build() {
            return new SoundConfig(
                    url, channel, volume, pitch, loop, spatial, maxDistance, fadesFrom, heardWithin, priority, when);
        }
    }
}
