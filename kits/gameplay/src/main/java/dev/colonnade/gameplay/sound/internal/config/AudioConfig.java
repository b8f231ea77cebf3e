package dev.colonnade.gameplay.sound.internal.config;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.sound.GameSounds;
import dev.colonnade.yaml.Spelling;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's sounds.
 *
 * @param sounds by ID
 * @param volumes the developer's, by channel; 1 for those that it lacks
 */
public record AudioConfig(Map<String, SoundConfig> sounds, Map<String, Float> volumes)
        implements GameSection, GameSounds {
    public static final AudioConfig EMPTY = new AudioConfig(Map.of(), Map.of());

    /** The channel of a sound that names none. */
    public static final String EFFECTS = "sfx";

    /** The channel of a prop's sound that names none. */
    public static final String AMBIENT = "ambient";

    /** The channels of a game that uses the kit. */
    public static final List<String> CHANNELS = List.of(AudioManager.MUSIC, EFFECTS, AudioManager.VOICE, AMBIENT);

    public AudioConfig {
        sounds = Collections.unmodifiableMap(new TreeMap<>(sounds));
        volumes = Collections.unmodifiableMap(new TreeMap<>(volumes));
    }

    @Override
    public boolean has(String id) {
        return sounds.containsKey(id);
    }

    @Override
    public SoundConfig get(String id) {
        SoundConfig sound = sounds.get(id);
        if (sound == null) {
            throw new IllegalArgumentException(
                    "The game has no sound '%s'. %s".formatted(id, Spelling.advice(id, sounds.keySet())));
        }
        return sound;
    }

    /** Null if there is none of that ID. */
    public @Nullable SoundConfig find(String id) {
        return sounds.get(id);
    }
}
