package dev.colonnade.overlay.internal.font;

import dev.colonnade.asset.AssetException;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.lang.System.Logger.Level;
import org.agrona.collections.Int2IntHashMap;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalHeaderTable;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of one font file, for layout and for renderers; games use {@code Font}. Lengths are in ems. It is safe on any
 * thread, and a question that has been asked before makes no garbage.
 */
public final class Typeface {
    /** The glyph of a character that the file lacks. It is a box. */
    public static final int MISSING = 0;

    /** No point of an outline is farther from the pen along either axis. */
    public static final int MAX_REACH_EMS = 15;

    private static final System.Logger LOG = System.getLogger(Typeface.class.getName());
    private static final int UNKNOWN = Integer.MIN_VALUE;
    private static final int MAX_KNOWN_PAIRS = 1 << 16;

    private final String name;
    private final OpenTypeFont tables;
    private final CmapLookup characters;
    private final HorizontalHeaderTable header;
    private final PairPositions pairs;
    private final @Nullable KerningSubtable oldPairs;
    private final float emsPerUnit;
    private final float[] advances;
    private final Int2IntHashMap knownGlyphs = new Int2IntHashMap(UNKNOWN);
    private final Int2IntHashMap knownPairs = new Int2IntHashMap(UNKNOWN);
    private boolean warned;

    private Typeface(String name, FontFile file) throws IOException {
        this.name = name;
        tables = file.tables();
        characters = tables.getUnicodeCmapLookup();
        header = tables.getHorizontalHeader();
        pairs = new PairPositions(file.positions());
        oldPairs = pairs.isEmpty() && tables.getKerning() != null
                ? tables.getKerning().getHorizontalKerningSubtable()
                : null;
        if (tables.getUnitsPerEm() < 16 || header.getAscender() <= header.getDescender()) {
            throw new IOException("it is damaged: its letters have no height");
        }
        emsPerUnit = 1f / tables.getUnitsPerEm();
        HorizontalMetricsTable metrics = tables.getHorizontalMetrics();
        advances = new float[tables.getNumberOfGlyphs()];
        for (int glyph = 0; glyph < advances.length; glyph++) {
            advances[glyph] = metrics.getAdvanceWidth(glyph) * emsPerUnit;
        }
    }

    /**
     * Reads a TrueType or OpenType file, or the first font of a collection. It takes the array for its own.
     *
     * @throws AssetException with the name and the cause, if it cannot be used
     */
    public static Typeface read(String name, byte[] bytes) {
        try {
            return new Typeface(name, FontFile.read(bytes));
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            throw new AssetException(name + ": the font cannot be read: " + cause(e), e);
        }
    }

    public String name() {
        return name;
    }

    /** From the top of a line to its baseline. */
    public float ascent() {
        return (header.getAscender() + Math.max(0, header.getLineGap()) / 2f) * emsPerUnit;
    }

    /** From one baseline to the next. */
    public float lineHeight() {
        return (header.getAscender() - header.getDescender() + Math.max(0, header.getLineGap())) * emsPerUnit;
    }

    /** The character's glyph, or {@link #MISSING}. */
    public synchronized int glyph(int codePoint) {
        int glyph = knownGlyphs.get(codePoint);
        if (glyph == UNKNOWN) {
            int listed = characters.getGlyphId(codePoint);
            glyph = listed > 0 && listed < advances.length ? listed : MISSING;
            knownGlyphs.put(codePoint, glyph);
        }
        return glyph;
    }

    /** How far the glyph moves the pen. */
    public float advance(int glyph) {
        return glyph == MISSING ? Outlines.BOX_ADVANCE : advances[glyph];
    }

    /** How much farther the pen moves between these two glyphs. */
    public synchronized float kerning(int left, int right) {
        int pair = left << Character.SIZE | right;
        int units = knownPairs.get(pair);
        if (units == UNKNOWN) {
            if (knownPairs.size() == MAX_KNOWN_PAIRS) {
                knownPairs.clear();
            }
            units = readKerning(left, right);
            knownPairs.put(pair, units);
        }
        return units * emsPerUnit;
    }

    /** A new copy of the glyph's shape, from the pen with y up. A damaged one is a box, and the file's first gets a warning. */
    public synchronized Path2D outline(int glyph) {
        try {
            return glyph == MISSING ? Outlines.box() : Outlines.read(tables, glyph);
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            warn("glyph " + glyph + " is drawn as a box", e);
            return Outlines.box();
        }
    }

    private int readKerning(int left, int right) {
        try {
            return oldPairs == null ? pairs.kerning(left, right) : oldPairs.getKerning(left, right);
        } catch (IndexOutOfBoundsException e) {
            warn("some kerning is left out", e);
            return 0;
        }
    }

    private void warn(String effect, Throwable problem) {
        if (!warned) {
            warned = true;
            LOG.log(Level.WARNING, name + ": " + effect + ": " + cause(problem));
        }
    }

    private static String cause(Throwable problem) {
        return problem instanceof IOException && problem.getMessage() != null
                ? problem.getMessage()
                : "it is cut short or damaged (" + problem.getClass().getSimpleName() + ")";
    }
}
