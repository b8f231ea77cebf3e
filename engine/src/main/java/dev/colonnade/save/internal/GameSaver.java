package dev.colonnade.save.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.files.internal.FileNames;
import dev.colonnade.level.Level;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.save.SaveFile;
import dev.colonnade.save.SaveManager;
import dev.colonnade.save.SaveSlot;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes an engine's snapshots, and writes and reads them in order on a thread of its own. */
public final class GameSaver implements SaveManager, AutoCloseable {
    /** A save's work, and the future that tells the game how it ended. */
    private record Saving(CompletableFuture<SaveGame> work, CompletableFuture<SaveGame> answer) {
        boolean isTold() {
            return answer.isDone() && !answer.isCancelled();
        }
    }

    private static final System.Logger LOG = System.getLogger(SaveManager.class.getName());
    private static final String EXTENSION = ".sav";

    private final LevelDirector levels;
    private final Supplier<Simulation> idle;
    private final Migrations migrations;
    private final Supplier<Path> folder;
    private final List<Supplier<? extends Map<String, ?>>> hooks = new ArrayList<>();

    private final List<Saving> untold = new ArrayList<>();

    /** Its thread is no daemon, so the process outlives a save, and ends when idle, so it does not outlive that for long. */
    private final ExecutorService disk = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("colonnade-saves").daemon(false).factory());

    /**
     * @param idle gives the simulation that runs while no level is current
     * @param folder gives the place of the slots
     */
    public GameSaver(LevelDirector levels, Supplier<Simulation> idle, Migrations migrations, Supplier<Path> folder) {
        this.levels = levels;
        this.idle = idle;
        this.migrations = migrations;
        this.folder = folder;
    }

    @Override
    public Subscription onBeforeSave(Supplier<? extends Map<String, ?>> hook) {
        // The wrapper tells apart two additions of one hook.
        Supplier<Map<String, ?>> added = hook::get;
        hooks.add(added);
        return () -> hooks.remove(added);
    }

    @Override
    public Path file(String slot) {
        return folder.get().resolve(FileNames.encode(slot) + EXTENSION);
    }

    @Override
    public List<SaveSlot> slots() {
        Path place = folder.get();
        try (Stream<Path> files = Files.isDirectory(place) ? Files.list(place) : Stream.empty()) {
            return files.flatMap(file -> slotOf(file).stream())
                    .sorted(Comparator.comparing((SaveSlot slot) ->
                                    slot.header().map(SaveGame.Header::savedAt).orElse(Instant.MIN))
                            .reversed()
                            .thenComparing(SaveSlot::name))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(place + ": the saves cannot be listed: " + e, e);
        }
    }

    @Override
    public CompletableFuture<SaveGame> save(String slot) {
        return save(file(slot));
    }

    @Override
    public CompletableFuture<SaveGame> save(Path file) {
        if (levels.isHeld()) {
            return cancelled();
        } else if (levels.current().isEmpty() && levels.loading().isPresent()) {
            // As in a restart: the save would have no level in it, and replace one that has.
            return levels.after(CompletableFuture.failedFuture(
                    new SaveException(file + ": was not saved, because the game is between levels")));
        }
        Supplier<SaveGame> captured = capture(custom());
        CompletableFuture<SaveGame> work = CompletableFuture.supplyAsync(() -> written(captured.get(), file), disk);
        Saving saving = new Saving(work, levels.after(work));
        untold.removeIf(Saving::isTold);
        untold.add(saving);
        return saving.answer();
    }

    @Override
    public CompletableFuture<SaveGame> load(String slot) {
        return load(file(slot));
    }

    @Override
    public CompletableFuture<SaveGame> load(Path file) {
        Path place = file.toAbsolutePath().normalize().getParent();
        return folder.get().toAbsolutePath().normalize().equals(place)
                ? loadTrusted(file)
                : load(() -> SaveFile.read(file), file);
    }

    @Override
    public CompletableFuture<SaveGame> loadTrusted(Path file) {
        return load(() -> SaveFile.read(file).trusted(), file);
    }

    @Override
    public CompletableFuture<SaveGame> load(SaveGame save) {
        return load(() -> save, "The save");
    }

    @Override
    public Supplier<SaveGame> capture(Map<String, ?> custom) {
        List<Level> loaded = levels.loaded();
        Optional<String> current = levels.current().map(Level::name);
        var header = new SaveGame.Header(
                migrations.version(),
                Instant.now(),
                loaded.stream().map(Level::name).toList(),
                current,
                Json.of(custom));
        List<Snapshot> snapshots = Stream.concat(
                        loaded.stream().map(Level::simulation),
                        Stream.ofNullable(current.isEmpty() ? idle.get() : null))
                .map(Simulation::snapshot)
                .toList();
        return () ->
                new SaveGame(header, snapshots.stream().map(Snapshot::toSaved).toList());
    }

    @Override
    public Migrations migrations() {
        return migrations;
    }

    /** Waits until every save has been written, and logs the failures that the game has not heard of. */
    @Override
    public void close() {
        disk.close();
        for (Saving saving : untold) {
            if (!saving.isTold() && saving.work().isCompletedExceptionally()) {
                Throwable failure = saving.work().exceptionNow();
                LOG.log(System.Logger.Level.ERROR, failure.getMessage(), failure);
            }
        }
        untold.clear();
    }

    private Map<String, ?> custom() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        for (Supplier<? extends Map<String, ?>> hook : List.copyOf(hooks)) {
            Json.of(hook.get()).asMap().forEach((field, value) -> {
                if (all.containsKey(field)) {
                    throw new IllegalStateException(
                            "Two onBeforeSave hooks give the field '" + field + "'. Rename one.");
                }
                all.put(field, value);
            });
        }
        return all;
    }

    private CompletableFuture<SaveGame> load(Supplier<SaveGame> reader, Object source) {
        if (levels.isHeld()) {
            return cancelled();
        }
        return levels.after(CompletableFuture.supplyAsync(() -> migrated(reader.get(), source), disk))
                .thenCompose(save -> new Restoration(levels, idle.get(), save, source).start());
    }

    private SaveGame migrated(SaveGame save, Object source) {
        try {
            return migrations.apply(save);
        } catch (SaveException e) {
            throw e.in(source);
        }
    }

    private static SaveGame written(SaveGame save, Path file) {
        SaveFile.write(save, file);
        return save;
    }

    private static CompletableFuture<SaveGame> cancelled() {
        return CompletableFuture.failedFuture(new CancellationException("A replay is playing"));
    }

    private Optional<SaveSlot> slotOf(Path file) {
        String fileName = String.valueOf(file.getFileName());
        if (!fileName.matches("[^.]+" + Pattern.quote(EXTENSION))) {
            return Optional.empty();
        }
        String name = FileNames.decode(fileName.substring(0, fileName.length() - EXTENSION.length()));
        try {
            return Optional.of(new SaveSlot(name, file, Optional.of(SaveFile.readHeader(file))));
        } catch (SaveException _) {
            return Optional.of(new SaveSlot(name, file, Optional.empty()));
        }
    }
}
