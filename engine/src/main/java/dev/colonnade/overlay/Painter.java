package dev.colonnade.overlay;

/** Paints a part of the overlay, anew for each frame that is drawn. It may read the game, and must not change it. */
@FunctionalInterface
public interface Painter {
    /** The canvas may be used only until this returns. */
    void paint(Canvas canvas);
}
