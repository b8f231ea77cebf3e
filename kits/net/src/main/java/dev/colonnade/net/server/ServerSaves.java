package dev.colonnade.net.server;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.files.UserFiles;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Keeps all of a server's simulations in one file, as of one moment between steps, so that a player who moves between them is in it
 * exactly once. A step pays only for the snapshots; another thread encodes and writes them.
 */
final class ServerSaves {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    private final Path file;
    private final Migrations migrations;
    private final List<Simulation> simulations;
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final long intervalSteps;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);
    private long dueAt;

    /** Loads the file, if there is one. */
    ServerSaves(ServerBuilder.Saving plan, List<Simulation> simulations, double stepSeconds) {
        file = plan.file();
        migrations = plan.migrations();
        this.simulations = simulations;
        intervalSteps = Math.max(1, Math.round(plan.everySeconds() / stepSeconds));
        dueAt = intervalSteps;
        if (!Files.notExists(file)) {
            resume();
        }
    }

    /** While the last is still being written, it is put off. */
    void saveIfDue(long step) {
        if (step >= dueAt && writing.isDone()) {
            dueAt = step + intervalSteps;
            var _ = save().exceptionally(failure -> {
                LOG.log(Level.ERROR, file + ": the server cannot save, and will try again", failure);
                return null;
            });
        }
    }

    CompletableFuture<Void> save() {
        awaitWriting();
        for (int i = 0; i < simulations.size(); i++) {
            if (i == snapshots.size()) {
                snapshots.add(simulations.get(i).snapshot());
            } else {
                simulations.get(i).snapshot(snapshots.get(i));
            }
        }
        writing = CompletableFuture.runAsync(this::write, Thread.ofPlatform().name("colonnade-server-save")::start);
        return writing.copy();
    }

    void finish(boolean savesOnceMore) {
        awaitWriting();
        if (savesOnceMore) {
            save().join();
        }
    }

    private void awaitWriting() {
        // Whoever asked for it has been told of a failure.
        writing.exceptionally(_ -> null).join();
    }

    private void write() {
        List<SavedSimulation> saved = snapshots.stream().map(Snapshot::toSaved).toList();
        List<String> names = saved.stream().map(SavedSimulation::name).toList();
        var header =
                new SaveGame.Header(migrations.version(), Instant.now(), names, names.getFirst(), Json.of(Map.of()));
        try {
            UserFiles.write(file, new SaveGame(header, saved)::write);
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": " + e.getMessage(), e);
        }
    }

    private void resume() {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            List<SavedSimulation> saved =
                    migrations.apply(SaveGame.read(in).trusted()).simulations();
            List<Simulation> targets = saved.stream().map(this::simulationFor).toList();
            for (int i = 0; i < saved.size(); i++) {
                targets.get(i).load(saved.get(i));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": the server's save cannot be read: " + e.getMessage(), e);
        } catch (SaveException e) {
            throw new SaveException(file + ": " + e.getMessage(), e);
        }
    }

    private Simulation simulationFor(SavedSimulation saved) {
        return simulations.stream()
                .filter(simulation -> simulation.name().equals(saved.name()))
                .findFirst()
                .orElseThrow(() -> new SaveException(
                        "it has the zone '" + saved.name() + "', which the server lacks and would lose"));
    }
}
