package dev.colonnade.gameplay.actor;

import dev.colonnade.ecs.Component;

/**
 * Keeps a player still and deaf to the game's controls while any reason holds. Each owner sets and clears its own bit.
 *
 * @param reasons a bit for each; those from {@link #GAME} up are the game's own
 */
@Component
public record Hold(int reasons) {
    public static final int CINEMATIC = 1;
    public static final int DIALOGUE = 1 << 1;
    /** A title or an end screen lies over the level. */
    public static final int SCREEN = 1 << 2;

    public static final int GAME = 1 << 16;
}
