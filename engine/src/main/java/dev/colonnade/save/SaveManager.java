package dev.colonnade.save;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.LevelManager;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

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
public interface SaveManager {
    /** Adds a hook whose fields, which are what {@link Json#of} takes, join the {@code custom} data of each save. */
    Subscription onBeforeSave(Supplier<? extends Map<String, ?>> hook);

    /**
     * The file of a slot, whose name may hold any characters.
     *
     * @throws IllegalArgumentException if the name is blank, or over 200 characters once it is percent-encoded
     */
    Path file(String slot);

    /** The slots that hold a save, the newest first. It reads their headers on the caller's thread. */
    List<SaveSlot> slots();

    /** {@linkplain #save(Path) Saves} to a slot's {@link #file}. */
    CompletableFuture<SaveGame> save(String slot);

    /**
     * Saves the game as it is now, as {@link SaveFile#write} does. While a replay plays, the future is cancelled.
     *
     * @throws IllegalStateException if two hooks give one field, or this is called in a step
     */
    CompletableFuture<SaveGame> save(Path file);

    /** {@linkplain #load(Path) Loads} a slot's {@link #file}. */
    CompletableFuture<SaveGame> load(String slot);

    /** Reads a file and {@linkplain #load(SaveGame) loads} it. It is {@linkplain SaveGame#trusted trusted} only if it lies among the slots. */
    CompletableFuture<SaveGame> load(Path file);

    /** Like {@link #load(Path)}, for a file elsewhere that the caller {@linkplain SaveGame#trusted vouches for}. */
    CompletableFuture<SaveGame> loadTrusted(Path file);

    /**
     * Migrates a save and goes to its levels, which must be registered, through a transition. A save without levels goes into the
     * idle simulation, in place. What hooks and subscribers do to the state during the transition is undone, since the save has
     * it already. If it fails, the running game is as it was. While a replay plays, the future is
     * cancelled.
     *
     * @return the save as migrated, for its custom data
     */
    CompletableFuture<SaveGame> load(SaveGame save);

    /** Takes snapshots of the game now. The result makes a save of them, with this custom data, on whichever thread calls it. */
    Supplier<SaveGame> capture(Map<String, ?> custom);

    /** Those that the engine was opened with. */
    Migrations migrations();
}
