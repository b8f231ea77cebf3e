package dev.colonnade.gameplay.sound;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.SimulationBuilder;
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

    /** A copy of the builder whose simulations have this as a service, and carry out {@link Verb#PLAY_SOUND}. */
    public SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy().service(AudioConfig.class, this).systems(SoundActions.class);
    }

    /** Sets the developer's volumes of the channels that the engine has. */
    public void applyTo(AudioManager audio) {
        audio.channels().stream()
                .filter(volumes::containsKey)
                .forEach(channel -> audio.setChannelVolume(channel, volumes.getOrDefault(channel, 1f)));
    }

    @Override
    public void check(Checker checker) {
        sounds.keySet().forEach(id -> checker.declare(NameKind.SOUND, Located.of(id)));
    }
}
