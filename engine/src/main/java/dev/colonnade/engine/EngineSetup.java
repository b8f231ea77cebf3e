package dev.colonnade.engine;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioOptions;
import dev.colonnade.files.UserFolder;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link EngineBuilder} says of all but the picture.
 *
 * @param game what the idle simulation and that of each level are built from
 * @param givenFolder null for the platform's
 */
record EngineSetup(
        SimulationBuilder game,
        AssetRoots roots,
        @Nullable Path givenFolder,
        Migrations migrations,
        Equipment equipment,
        AudioOptions audio,
        boolean watchesFiles) {

    Path userFolder() {
        return givenFolder == null ? UserFolder.of(game.name()) : givenFolder;
    }
}
