package dev.colonnade.gameplay.achievement;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.text.TextLine;
import java.util.List;

/**
 * The achievements and the profile of the user at this machine. The profile is saved at each unlock and, if it has changed, when a slot
 * is left and when the engine closes. It belongs to the engine's thread.
 */
public interface Achievements {
    /** One of the game's, and how far the player was with it when it was listed. */
    interface Standing {
        String id();

        TextLine title();

        TextLine description();

        /** Whether it is meant to be a secret until it is unlocked. */
        boolean isHidden();

        boolean isUnlocked();

        /** From 0 to its {@link #count}. */
        double progress();

        int count();
    }

    /** All of them, hidden ones too, in the game's order. */
    List<Standing> list();

    /** Throws {@link IllegalArgumentException} for an unknown ID. */
    boolean isUnlocked(String id);

    /** Gives one that the game's code judges, unless a replay is open. Throws {@link IllegalArgumentException} for an unknown ID. */
    void unlock(String id);

    /**
     * Whether no achievement unlocks a slot, or the player has one of those that do.
     *
     * @throws IllegalArgumentException if no slot has that ID or label
     */
    boolean slotUnlocked(String slot);

    /** The profile as it is now, which is another object after each change. */
    UserProfile profile();

    /**
     * Keeps a value of the game's own, or with {@link Json#NULL} drops it. It does nothing while a replay is open.
     *
     * @throws IllegalArgumentException if the profile would take more than 4 MiB
     */
    void setValue(String key, Json value);

    /** Writes the profile now, and returns whether that worked. If not, the log and the player have been told. */
    boolean save();

    /** Empties the profile, and saves it as {@link #save} does. */
    boolean reset();
}
