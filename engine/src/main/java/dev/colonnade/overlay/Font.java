package dev.colonnade.overlay;

import dev.colonnade.asset.Asset;

/** A typeface, and those that supply the characters that it lacks. It never changes, and is safe on any thread. */
public sealed interface Font permits LoadedFont {

    /** DejaVu Sans, the default, which covers Latin, Greek, Cyrillic and many symbols. */
    static Font sans() {
        return LoadedFont.Sans.FONT;
    }

    /** DejaVu Sans Bold. */
    static Font bold() {
        return LoadedFont.Bold.FONT;
    }

    /** DejaVu Sans Mono, whose characters are all as wide. */
    static Font mono() {
        return LoadedFont.Mono.FONT;
    }

    /**
     * Reads a TTF or OTF file, or the first font of a TTC, of at most 128 MiB. Load it once and keep it.
     *
     * @throws dev.colonnade.asset.AssetException naming the file, if it is missing, damaged or not such a font
     */
    static Font load(Asset file) {
        return LoadedFont.read(file);
    }

    /** This font, with the characters that it lacks taken from another. Lines keep this one's height. */
    Font withFallback(Font other);

    /** Whether it or a fallback has a glyph for the character. */
    boolean has(int codePoint);
}
