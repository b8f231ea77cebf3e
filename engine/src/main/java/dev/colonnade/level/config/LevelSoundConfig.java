package dev.colonnade.level.config;

import dev.colonnade.level.internal.read.Range;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sound that belongs to a level and has no place in it. */
public final class LevelSoundConfig {
    private final Located url;
    private final @Nullable Located channel;
    private final boolean loop;
    private final boolean autoplay;
    private final float volume;

    private LevelSoundConfig(Located url, @Nullable Located channel, boolean loop, boolean autoplay, float volume) {
        Range.UNIT.check("volume", volume);
        this.url = url;
        this.channel = channel;
        this.loop = loop;
        this.autoplay = autoplay;
        this.volume = volume;
    }

    /** A file, by its path from the asset root, that waits to be played once on the main bus. */
    public static LevelSoundConfig of(String url) {
        return new LevelSoundConfig(Located.of(url), null, false, false, 1);
    }

    public LevelSoundConfig withChannel(String name) {
        return new LevelSoundConfig(url, Located.of(name), loop, autoplay, volume);
    }

    public LevelSoundConfig withLoop(boolean repeats) {
        return new LevelSoundConfig(url, channel, repeats, autoplay, volume);
    }

    public LevelSoundConfig withAutoplay(boolean starts) {
        return new LevelSoundConfig(url, channel, loop, starts, volume);
    }

    public LevelSoundConfig withVolume(float factor) {
        return new LevelSoundConfig(url, channel, loop, autoplay, factor);
    }

    /** The path of its file. */
    public Located url() {
        return url;
    }

    /** The name of its audio channel. Empty for the main bus. */
    public Optional<Located> channel() {
        return Optional.ofNullable(channel);
    }

    public boolean loop() {
        return loop;
    }

    /** Whether it starts when the level has loaded. */
    public boolean autoplay() {
        return autoplay;
    }

    /** From 0 to 1, whatever its channel's. */
    public float volume() {
        return volume;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LevelSoundConfig that
                && url.equals(that.url)
                && Objects.equals(channel, that.channel)
                && loop == that.loop
                && autoplay == that.autoplay
                && Float.compare(volume, that.volume) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(url, channel, loop, autoplay, volume);
    }

    @Override
    public String toString() {
        return "LevelSoundConfig" + Arrays.asList(url, channel, loop, autoplay, volume);
    }

    static LevelSoundConfig read(YamlMap keys, Values values) {
        YamlValue url = keys.get("url");
        return new LevelSoundConfig(
                new Located(values.path(url), url.position()),
                Values.optional(keys.get("channel"), Values::located),
                keys.get("loop").flag(false),
                keys.get("autoplay").flag(false),
                Range.UNIT.read(keys.get("volume"), 1));
    }
}
