package dev.colonnade.simulation;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a save file holds. It is immutable, and any thread may read or write one.
 *
 * @param simulations one for each level that was loaded, or the game's only one
 */
public record SaveGame(Header header, List<SavedSimulation> simulations) {
    /** The version of the format that is written. Every earlier one can be read. */
    public static final int FORMAT_VERSION = 1;

    /**
     * What a menu of saves needs, which can be read without the rest.
     *
     * @param gameVersion the {@linkplain Migrations#version version} of the game's data
     * @param levels the names of the simulations that are levels
     * @param currentLevel one of those, unless none was current
     * @param custom the game's own data, as an object
     */
    public record Header(
            int gameVersion, Instant savedAt, List<String> levels, Optional<String> currentLevel, Json custom) {
        public Header {
            levels = List.copyOf(levels);
            if (gameVersion < 1) {
                throw new SaveException("the game's version is " + gameVersion + ", and the first is 1");
            } else if (Set.copyOf(levels).size() < levels.size()
                    || !currentLevel.map(levels::contains).orElse(true)) {
                throw new SaveException("the levels " + levels + " repeat a name, or lack the current one");
            } else if (!(custom.value() instanceof Map)) {
                throw new SaveException("the custom data is not an object");
            }
        }

        /**
         * Reads the start of a binary save.
         *
         * @throws SaveException if it is damaged or of a newer format
         */
        public static Header read(InputStream in) throws IOException {
            return SaveBytes.readHeader(in);
        }
    }

    /** The levels come first among the simulations. With no current level, the one that was running follows them. */
    public SaveGame {
        simulations = List.copyOf(simulations);
        List<String> names = simulations.stream().map(SavedSimulation::name).toList();
        int levels = header.levels().size();
        if (names.size() != levels + (header.currentLevel().isEmpty() ? 1 : 0)
                || !names.subList(0, levels).equals(header.levels())) {
            throw new SaveException(
                    "the simulations %s do not go with the levels %s".formatted(names, header.levels()));
        }
    }

    /** A save of one simulation, with no levels. {@code custom} holds what {@link Json#of} takes. */
    public static SaveGame of(Snapshot snapshot, Migrations migrations, Map<String, ?> custom) {
        return new SaveGame(
                new Header(migrations.version(), Instant.now(), List.of(), Optional.empty(), Json.of(custom)),
                List.of(snapshot.toSaved()));
    }

    /**
     * Reads a save in the binary format, and checks all of it.
     *
     * @throws SaveException if it is damaged or of a newer format
     */
    public static SaveGame read(InputStream in) throws IOException {
        return SaveBytes.read(in);
    }

    /**
     * Reads what {@link #writeJson} wrote, edited or not, up to 256 MiB or a 32nd of the heap, whichever is less.
     *
     * @throws SaveException naming the place of the first mistake
     */
    public static SaveGame readJson(InputStream in) throws IOException {
        return SaveJson.read(in);
    }

    /** The simulation that was running. */
    public SavedSimulation running() {
        String level = header.currentLevel().orElse(null);
        return level == null
                ? simulations.getLast()
                : simulations.get(header.levels().indexOf(level));
    }

    /**
     * This save, with the caller's word that this game wrote it and that nobody has tampered with it, so that services may
     * resume from its {@linkplain Checkpointed checkpoints}. A forged checkpoint can crash the process, so never trust
     * what came from the network or from another player. A save made from snapshots is trusted, and one that was read is not.
     */
    public SaveGame trusted() {
        return new SaveGame(
                header, simulations.stream().map(SavedSimulation::trusted).toList());
    }

    /** Whether loading it would pass over checkpoints for want of {@linkplain #trusted trust}, and so not continue exactly. */
    public boolean hasUntrustedCheckpoints() {
        return simulations.stream().anyMatch(SavedSimulation::hasUntrustedCheckpoints);
    }

    /** Writes the binary format, without the checkpoints that are not trusted, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        SaveBytes.write(this, out);
    }

    /** Writes all but the checkpoints as JSON in UTF-8, with a line for each entity, and leaves the stream open. It may be more than {@link #readJson} takes. */
    public void writeJson(OutputStream out) throws IOException {
        SaveJson.write(this, out);
    }
}
