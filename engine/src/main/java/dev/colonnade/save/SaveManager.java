package dev.colonnade.save;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.files.internal.FileNames;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelManager;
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

/**
 * Saves and loads an engine's game: every loaded level, or else its one simulation. It belongs to the engine's thread, where a
 * save takes only snapshots. Files are written and read in the background, in the order of the calls. The futures behave as
 * those of the {@link LevelManager} do, and a failure that nobody waits for is logged.
 *
 * {@snippet :
 * engine.saves().save("Chapter 2");
 * engine.saves().load("Chapter 2").thenAccept(save -> showScore(save.header().custom().get("score")));
 * }
 */
public final class SaveManager implements AutoCloseable {
    /** A save's work, and the future that tells the game how it ended. */
    private record Saving(CompletableFuture<SaveGame> work, CompletableFuture<SaveGame> answer) {
        boolean isTold() {
            return answer.isDone() && !answer.isCancelled();
        }
    }

    private static final System.Logger LOG = System.getLogger(SaveManager.class.getName());
    private static final String EXTENSION = ".sav";

    private final LevelManager levels;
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
     * Creates a manager. An engine has one already.
     *
     * @param idle gives the simulation that runs while no level is current
     * @param folder gives the place of the slots
     */
    public SaveManager(LevelManager levels, Supplier<Simulation> idle, Migrations migrations, Supplier<Path> folder) {
        this.levels = levels;
        this.idle = idle;
        this.migrations = migrations;
        this.folder = folder;
    }

    /** Adds a hook whose fields, which are what {@link Json#of} takes, join the {@code custom} data of each save. */
    public Subscription onBeforeSave(Supplier<? extends Map<String, ?>> hook) {
        // The wrapper tells apart two additions of one hook.
        Supplier<Map<String, ?>> added = hook::get;
        hooks.add(added);
        return () -> hooks.remove(added);
    }

    /**
     * The file of a slot, whose name may hold any characters.
     *
     * @throws IllegalArgumentException if the name is blank, or over 200 characters once it is percent-encoded
     */
    public Path file(String slot) {
        return folder.get().resolve(FileNames.encode(slot) + EXTENSION);
    }

    /** The slots that hold a save, the newest first. It reads their headers on the caller's thread. */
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

    public CompletableFuture<SaveGame> save(String slot) {
        return save(file(slot));
    }

    /**
     * Saves the game as it is now, as {@link SaveFile#write} does. While a replay plays, the future is cancelled.
     *
     * @throws IllegalStateException if two hooks give one field, or this is called in a step
     */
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

    public CompletableFuture<SaveGame> load(String slot) {
        return load(file(slot));
    }

    /** Reads a file and {@linkplain #load(SaveGame) loads} it. It is {@linkplain SaveGame#trusted trusted} only if it lies among the slots. */
    public CompletableFuture<SaveGame> load(Path file) {
        Path place = file.toAbsolutePath().normalize().getParent();
        return folder.get().toAbsolutePath().normalize().equals(place)
                ? loadTrusted(file)
                : load(() -> SaveFile.read(file), file);
    }

    /** Like {@link #load(Path)}, for a file elsewhere that the caller {@linkplain SaveGame#trusted vouches for}. */
    public CompletableFuture<SaveGame> loadTrusted(Path file) {
        return load(() -> SaveFile.read(file).trusted(), file);
    }

    /**
     * Migrates a save and goes to its levels, which must be registered, through a transition. A save without levels goes into the
     * idle simulation, in place. What hooks and subscribers do to the state during the transition is undone, since the save has
     * it already. If it fails, the running game is as it was. While a replay plays, the future is
     * cancelled.
     *
     * @return the save as migrated, for its custom data
     */
    public CompletableFuture<SaveGame> load(SaveGame save) {
        return load(() -> save, "The save");
    }

    /** Takes snapshots of the game now. The result makes a save of them, with this custom data, on whichever thread calls it. */
    public Supplier<SaveGame> capture(Map<String, ?> custom) {
        List<Level> loaded = levels.loaded();
        String current = levels.current().map(Level::name).orElse(null);
        var header = new SaveGame.Header(
                migrations.version(),
                Instant.now(),
                loaded.stream().map(Level::name).toList(),
                current,
                Json.of(custom));
        List<Snapshot> snapshots = Stream.concat(
                        loaded.stream().map(Level::simulation), Stream.ofNullable(current == null ? idle.get() : null))
                .map(Simulation::snapshot)
                .toList();
        return () ->
                new SaveGame(header, snapshots.stream().map(Snapshot::toSaved).toList());
    }

    public Migrations migrations() {
        return migrations;
    }

    /** Waits until every save has been written, and logs the failures that the game has not heard of. An engine does it. */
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
