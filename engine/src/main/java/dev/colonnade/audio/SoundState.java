package dev.colonnade.audio;

import dev.colonnade.ecs.State;
import java.util.Map;

/** The sounds of an entity with {@link SoundBehavior}, by name. Whether they are playing is not state. */
@State
public record SoundState(Map<String, SoundConfig> sounds) {
    /** One sound. */
    public static SoundState of(String name, SoundConfig sound) {
        return new SoundState(Map.of(name, sound));
    }
}
