package dev.colonnade.gameplay.sound;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.gameplay.data.GameSection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's sounds. Systems take it as {@code @Reads}.
 *
 * @param sounds by ID
 * @param volumes the developer's, by channel; 1 for those that it lacks
 */
public record AudioConfig(Map<String, SoundConfig> sounds, Map<String, Float> volumes) implements GameSection {
    public static final AudioConfig EMPTY = new AudioConfig(Map.of(), Map.of());

    /** The channel of a sound that names none. */
    public static final String EFFECTS = "sfx";

    /** The channels of a game that uses the kit. */
    public static final List<String> CHANNELS = List.of(AudioManager.MUSIC, EFFECTS, AudioManager.VOICE, "ambient");

    public AudioConfig {
        sounds = Collections.unmodifiableMap(new TreeMap<>(sounds));
        volumes = Collections.unmodifiableMap(new TreeMap<>(volumes));
    }

    public AudioConfig withSound(String id, SoundConfig sound) {
        Map<String, SoundConfig> more = new HashMap<>(sounds);
        more.put(id, sound);
        return new AudioConfig(more, volumes);
    }

    /** Null if there is none of that ID. */
    public @Nullable SoundConfig find(String id) {
        return sounds.get(id);
    }
}
