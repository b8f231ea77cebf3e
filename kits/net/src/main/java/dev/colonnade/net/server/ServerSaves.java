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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Keeps all of a server's simulations in one file, as of one moment between steps, so that a player who moves between them is in it
 * exactly once. A step pays only for the snapshots; another thread encodes and writes them.
 */
final class ServerSaves {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    /** Of what a server keeps in a save, and where. The header's custom data has it. */
    private static final int FORMAT = 1;

    private static final String FORMAT_KEY = "serverFormat";

    private final Path file;
    private final SaveLock lock;
    private final Migrations migrations;
    private final List<Simulation> simulations;
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final long intervalSteps;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);
    private long dueAt;

    /** Locks the file, until {@link #finish}. */
    ServerSaves(ServerBuilder.Saving plan, List<Simulation> simulations) {
        file = plan.file();
        migrations = plan.migrations();
        this.simulations = simulations;
        intervalSteps = Math.max(
                1, Math.round(plan.everySeconds() / simulations.getFirst().stepSeconds()));
        dueAt = intervalSteps;
        try {
            lock = new SaveLock(file);
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": the server's save cannot be locked: " + e.getMessage(), e);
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
        try (lock) {
            awaitWriting();
            if (savesOnceMore) {
                save().join();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": " + e.getMessage(), e);
        }
    }

    private void awaitWriting() {
        // Whoever asked for it has been told of a failure.
        writing.exceptionally(_ -> null).join();
    }

    private void write() {
        List<SavedSimulation> saved = snapshots.stream().map(Snapshot::toSaved).toList();
        List<String> names = saved.stream().map(SavedSimulation::name).toList();
        var header = new SaveGame.Header(
                migrations.version(),
                Instant.now(),
                names,
                Optional.of(names.getFirst()),
                Json.of(Map.of(FORMAT_KEY, FORMAT)));
        try {
            UserFiles.write(file, new SaveGame(header, saved)::write);
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": " + e.getMessage(), e);
        }
    }

    /** Loads the file, if there is one. */
    void resume() {
        if (Files.notExists(file)) {
            return;
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            SaveGame save = SaveGame.read(in);
            checkFormat(save.header());
            List<SavedSimulation> saved = migrations.apply(save.trusted()).simulations();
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

    private static void checkFormat(SaveGame.Header header) {
        if (!(header.custom().value() instanceof Map<?, ?> custom && custom.get(FORMAT_KEY) instanceof Number format)) {
            throw new SaveException("is a game's save, and not a server's");
        } else if (format.doubleValue() > FORMAT) {
            throw new SaveException(
                    "has version %s of the server's format, and this server reads up to %d. Use a newer server."
                            .formatted(format, FORMAT));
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
