package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import org.jspecify.annotations.Nullable;

/**
 * A sound that belongs to a level and has no place in it.
 *
 * @param url the path of its file
 * @param channel the name of its audio channel, or null
 * @param autoplay whether it starts when the level has loaded
 * @param volume from 0 to 1, whatever its channel's
 */
public record LevelSoundConfig(Located url, @Nullable Located channel, boolean loop, boolean autoplay, float volume) {
    public LevelSoundConfig {
        Range.UNIT.check("volume", volume);
    }

    /** A sound on a channel. */
    public LevelSoundConfig(String path, String channel, boolean loop, boolean autoplay, float volume) {
        this(new Located(path, SourcePosition.CODE), new Located(channel, SourcePosition.CODE), loop, autoplay, volume);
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
