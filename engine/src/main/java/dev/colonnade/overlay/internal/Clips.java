package dev.colonnade.overlay.internal;

import dev.colonnade.overlay.internal.surface.Surface;

/** A stack of rectangles in pixels, each inside the one before. */
final class Clips {
    private static final int MAX_DEPTH = 64;

    private final float[] edges = new float[4 * (MAX_DEPTH + 1)];
    private int at;

    void reset(float width, float height) {
        at = 0;
        edges[2] = width;
        edges[3] = height;
    }

    void push(float left, float top, float right, float bottom) {
        if (at == 4 * MAX_DEPTH) {
            throw new IllegalStateException("Clips nest at most " + MAX_DEPTH + " deep. Is a popClip missing?");
        }
        at += 4;
        edges[at] = Math.max(left, edges[at - 4]);
        edges[at + 1] = Math.max(top, edges[at - 3]);
        edges[at + 2] = Math.min(right, edges[at - 2]);
        edges[at + 3] = Math.min(bottom, edges[at - 1]);
    }

    void pop() {
        if (at == 0) {
            throw new IllegalStateException("There is a popClip with no pushClip before it.");
        }
        at -= 4;
    }

    void applyTo(Surface surface) {
        surface.clip(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
    }

    /** Whether a rectangle has area inside the innermost. One with a NaN has none. */
    boolean shows(float left, float top, float right, float bottom) {
        return Math.max(left, edges[at]) < Math.min(right, edges[at + 2]) && showsRows(top, bottom);
    }

    boolean showsRows(float top, float bottom) {
        return Math.max(top, edges[at + 1]) < Math.min(bottom, edges[at + 3]);
    }
}
