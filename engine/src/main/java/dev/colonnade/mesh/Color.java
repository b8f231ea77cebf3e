package dev.colonnade.mesh;

/** A colour in linear RGB, where 1 is full strength. */
public record Color(float r, float g, float b) {
    public static final Color BLACK = new Color(0, 0, 0);
    public static final Color WHITE = new Color(1, 1, 1);

    public Color {
        if (!(r >= 0 && g >= 0 && b >= 0 && Float.isFinite(Math.max(r, Math.max(g, b))))) {
            throw new IllegalArgumentException("A colour must be finite and not negative: " + r + ", " + g + ", " + b);
        }
    }
}
