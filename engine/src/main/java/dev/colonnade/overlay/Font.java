package dev.colonnade.overlay;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.overlay.font.Typeface;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A typeface, and those that supply the characters that it lacks. It never changes, and is safe on any thread. */
public final class Font {
    private static final int MAX_FILE_BYTES = 128 << 20;

    // Each is read when it is first asked for.

    private static final class Sans {
        static final Font FONT = supplied("DejaVuSans.ttf");
    }

    private static final class Bold {
        static final Font FONT = supplied("DejaVuSans-Bold.ttf");
    }

    private static final class Mono {
        static final Font FONT = supplied("DejaVuSansMono.ttf");
    }

    private final List<Typeface> faces;

    private Font(List<Typeface> faces) {
        this.faces = faces;
    }

    /** DejaVu Sans, the default, which covers Latin, Greek, Cyrillic and many symbols. */
    public static Font sans() {
        return Sans.FONT;
    }

    /** DejaVu Sans Bold. */
    public static Font bold() {
        return Bold.FONT;
    }

    /** DejaVu Sans Mono, whose characters are all as wide. */
    public static Font mono() {
        return Mono.FONT;
    }

    /**
     * Reads a TTF or OTF file, or the first font of a TTC, of at most 128 MiB. Load it once and keep it.
     *
     * @throws dev.colonnade.asset.AssetException naming the file, if it is missing, damaged or not such a font
     */
    public static Font load(Asset file) {
        return new Font(List.of(Typeface.read(file.name(), file.read(MAX_FILE_BYTES))));
    }

    /** This font, with the characters that it lacks taken from another. Lines keep this one's height. */
    public Font withFallback(Font other) {
        return new Font(Stream.concat(faces.stream(), other.faces.stream()).toList());
    }

    /** Whether it or a fallback has a glyph for the character. */
    public boolean has(int codePoint) {
        return faceOf(codePoint).glyph(codePoint) != Typeface.MISSING;
    }

    Typeface first() {
        return faces.getFirst();
    }

    Typeface faceOf(int codePoint) {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).glyph(codePoint) != Typeface.MISSING) {
                return faces.get(i);
            }
        }
        return first();
    }

    private static Font supplied(String name) {
        return load(AssetRoots.classpath(Font.class.getClassLoader(), "net/sf/jasperreports/fonts/dejavu")
                .asset(name));
    }

    @Override
    public String toString() {
        return faces.stream().map(Typeface::name).collect(Collectors.joining(", "));
    }
}
