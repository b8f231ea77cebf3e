package dev.colonnade.overlay.internal.font;

import java.util.List;
import java.util.stream.Collectors;

/** A typeface, and those that supply the characters that it lacks. Every font is one. */
public abstract class Typefaces {

    private final List<Typeface> faces;

    protected Typefaces(List<Typeface> faces) {
        this.faces = faces;
    }

    public Typeface first() {
        return faces.getFirst();
    }

    public Typeface faceOf(int codePoint) {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).glyph(codePoint) != Typeface.MISSING) {
                return faces.get(i);
            }
        }
        return first();
    }

    public boolean has(int codePoint) {
        return faceOf(codePoint).glyph(codePoint) != Typeface.MISSING;
    }

    protected List<Typeface> faces() {
        return faces;
    }

    @Override
    public String toString() {
        return faces.stream().map(Typeface::name).collect(Collectors.joining(", "));
    }
}
