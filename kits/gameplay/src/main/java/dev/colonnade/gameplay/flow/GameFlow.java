package dev.colonnade.gameplay.flow;

import java.util.List;
import java.util.Optional;

/**
 * Takes a game from slot to slot. The engine is paused from the start of a fade until the next level is there. It follows loads
 * and replays, and belongs to the engine's thread.
 */
public interface GameFlow {

    /** Makes a resource go along from level to level. A title resets it to what it is now, so call this at the start. */
    void carry(Class<? extends Record> resource);

    /** The ID of the slot that the game is in. Empty until the first has loaded. */
    Optional<String> current();

    /** Takes the current slot's exit, or else goes on to the slot that follows, as {@link #goTo} does. After the last it returns false. */
    boolean next(String reason);

    /** Like {@link #next(String)}, for the player who has ended the slot. */
    boolean next(long player, String reason);

    /** Where the current slot's exits would lead the first player now. Empty if none passes. */
    Optional<String> exit();

    /**
     * Where the exits of the slot with this ID or label would lead a player now. Any other entity stands for the first player.
     *
     * @throws IllegalArgumentException if there is no such slot
     */
    Optional<String> exit(String slot, long player);

    /** Starts the current slot's level again, as {@link #goTo} does. */
    boolean restart(String reason);

    /**
     * Starts a change to the slot with this ID or label, and returns false if another is under way or a replay is open.
     *
     * @param reason for the {@link #log}
     * @throws IllegalArgumentException if there is no such slot
     */
    boolean goTo(String slot, String reason);

    /** Like {@link #goTo(String, String)}, with a fade of another length, or with 0 none. */
    boolean goTo(String slot, float fadeSeconds, String reason);

    /** Whether the picture is fading out or a level is loading. */
    boolean isChanging();

    /** How black the picture is, from 0 to 1. */
    double fade();

    /** How far the level that is loading has got, from 0 to 100. */
    int loadingPercent();

    /** What that level is doing. */
    String loadingMessage();

    /** The last 40 changes, the oldest first. */
    List<FlowChange> log();
}
