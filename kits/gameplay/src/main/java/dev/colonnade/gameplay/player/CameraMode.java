package dev.colonnade.gameplay.player;

/** How a player sees the world, which also decides what the controls mean. */
public enum CameraMode {
    FIRST_PERSON,
    THIRD_PERSON,
    TOP_DOWN,
    /** The level's or the game's own camera. */
    NONE;

    /** Whether the mouse turns the view, and forward is where that looks. Otherwise forward is -Z. */
    public boolean looksAround() {
        return this == FIRST_PERSON || this == THIRD_PERSON;
    }
}
