package dev.colonnade.gameplay.character.internal;

import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.entity.CharacterEntity;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.simulation.SimulationBuilder;

/** Gives a game its characters' heights, gazes and poses. */
public final class CharacterSetup {
    private CharacterSetup() {}

    /** A copy of a builder for an engine, whose {@link CharacterEntity characters} follow this. It must have {@link Ground} too. */
    public static SimulationBuilder addTo(SimulationBuilder builder, CharacterConfig config) {
        CharacterMeshes models = new CharacterMeshes(config);
        return builder.copy()
                .systems(CharacterSystems.class)
                .ownService(CharacterPoses.class, () -> new CharacterPoses(config.motion(), models));
    }
}
