package dev.colonnade.audio;

import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.scene.OnMeshLoaded;
import dev.colonnade.yaml.Spelling;
import java.util.Set;

/**
 * Gives an entity the sounds of its {@link SoundState}. Spatial ones follow it, loops start by themselves, also after a
 * restore, and all end when it is despawned. They are settled in its {@code OnMeshLoaded} hook: later changes to the state
 * build nothing.
 */
@Behavior
public final class SoundBehavior {
    @OnMeshLoaded
    void build(SoundStateView state, Self self, @Writes SoundCues sounds) {
        CueQueue queue = CueQueue.of(sounds);
        if (queue.isListening()) {
            queue.build(self.entity(), state.sounds());
        }
    }

    /**
     * Plays one of its sounds, from the end of the frame.
     *
     * @throws IllegalArgumentException if it has none of that name
     * @throws IllegalStateException if the game has no audio channels
     */
    @Op
    void play(SoundStateView state, Self self, @Writes SoundCues sounds, String name) {
        check(state, self, sounds, name);
        CueQueue.of(sounds).play(self.entity(), name);
    }

    /** Stops one of its sounds, and throws as {@code play} does. */
    @Op
    void stop(SoundStateView state, Self self, @Writes SoundCues sounds, String name) {
        check(state, self, sounds, name);
        CueQueue.of(sounds).stop(self.entity(), name);
    }

    private static void check(SoundStateView state, Self self, SoundCues sounds, String name) {
        if (!CueQueue.of(sounds).hasAudio()) {
            throw new IllegalStateException(
                    ("%s cannot play or stop '%s', for the game has no audio. Name its channels with"
                                    + " EngineBuilder.audioChannels.")
                            .formatted(self.id(), name));
        }
        Set<String> names = state.sounds().keySet();
        if (!names.contains(name)) {
            throw new IllegalArgumentException(
                    "%s has no sound '%s'. %s".formatted(self.id(), name, Spelling.advice(name, names)));
        }
    }
}
