package dev.colonnade.save.internal;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.level.Level;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Puts one migrated save in the place of the running game. */
final class Restoration {
    private final LevelDirector levels;
    private final Simulation idle;
    private final SaveGame save;
    private final Object source;

    /** The current level's state as it was saved. */
    private @Nullable Snapshot beforeActivation;

    /** {@code source} is what errors call the save. */
    Restoration(LevelDirector levels, Simulation idle, SaveGame save, Object source) {
        this.levels = levels;
        this.idle = idle;
        this.save = save;
        this.source = source;
    }

    CompletableFuture<SaveGame> start() {
        SaveGame.Header header = save.header();
        try {
            if (header.levels().isEmpty() && levels.loaded().isEmpty()) {
                return CompletableFuture.completedFuture(finish());
            }
            checkFits();
        } catch (RuntimeException e) {
            // As that of a request, the failure is logged if nobody waits for it.
            return levels.after(CompletableFuture.failedFuture(e));
        }
        return levels.restore(header.levels(), header.currentLevel().orElse(null), this::fill)
                .thenApply(_ -> finish());
    }

    /** Checks what building the levels would not, or only once the old ones have gone. */
    private void checkFits() {
        for (String level : save.header().levels()) {
            if (levels.config(level).isEmpty()) {
                throw new SaveException("%s: has the level '%s', which is not among those registered: %s"
                        .formatted(
                                source,
                                level,
                                levels.configs().stream().map(LevelConfig::name).toList()));
            }
        }
        if (save.header().currentLevel().isEmpty()) {
            Snapshot before = idle.snapshot();
            load(idle, save.running(), source);
            idle.restore(before);
        }
    }

    private void fill(Level level) {
        SavedSimulation saved = save.simulations().get(save.header().levels().indexOf(level.name()));
        load(level.simulation(), saved, source + ": " + level.name());
        if (level.name().equals(save.header().currentLevel().orElse(null))) {
            beforeActivation = level.simulation().snapshot();
        }
    }

    private SaveGame finish() {
        if (beforeActivation == null) {
            load(idle, save.running(), source);
        } else {
            // What the game does when the level is activated is in the save already, and must not count twice.
            levels.current().orElseThrow().simulation().restore(beforeActivation);
        }
        return save;
    }

    private static void load(Simulation simulation, SavedSimulation saved, Object place) {
        try {
            simulation.load(saved);
        } catch (SaveException e) {
            throw e.in(place);
        }
    }
}
