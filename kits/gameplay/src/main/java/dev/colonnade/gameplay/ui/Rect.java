package dev.colonnade.gameplay.ui;

/** Where a widget is, in window coordinates, as the mouse's are. */
public record Rect(float x, float y, float width, float height) {
    public float right() {
        return x + width;
    }

    public float bottom() {
        return y + height;
    }

    public float centerX() {
        return x + width / 2;
    }

    public float centerY() {
        return y + height / 2;
    }
}
