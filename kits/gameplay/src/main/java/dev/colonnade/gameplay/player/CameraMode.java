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

    /** The nearest pitch that it allows. */
    public float limitPitch(float pitch) {
        return switch (this) {
            case FIRST_PERSON -> Math.clamp(pitch, -1.5f, 1.5f);
            case THIRD_PERSON -> Math.clamp(pitch, -1.3f, 1);
            case TOP_DOWN, NONE -> 0;
        };
    }

    /** The pitch that a player starts with. */
    float restingPitch() {
        return this == THIRD_PERSON ? -0.25f : 0;
    }
}
