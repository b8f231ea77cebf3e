package dev.colonnade.engine;

/** Where an engine's frames go. */
public enum Display {
    WINDOW,

    /** To an image, for screenshots and tests. */
    OFF_SCREEN,

    /** Nowhere: no graphics library is loaded, and the game reaches the same states. */
    NONE
}
