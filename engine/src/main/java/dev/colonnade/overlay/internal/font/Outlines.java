package dev.colonnade.overlay.internal.font;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.io.IOException;
import org.apache.fontbox.cff.CFFCIDFont;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.OpenTypeFont;

/** The shapes of glyphs, in ems from the pen with y up. */
final class Outlines {
    static final float BOX_ADVANCE = 0.62f;

    private static final int MAX_SEGMENTS = 32_768;

    private Outlines() {}

    static Path2D read(OpenTypeFont font, int glyph) throws IOException {
        double scale = 1.0 / font.getUnitsPerEm();
        Path2D path = new Path2D.Float(inFontUnits(font, glyph), AffineTransform.getScaleInstance(scale, scale));
        float[] points = new float[6];
        int segments = 0;
        for (PathIterator walk = path.getPathIterator(null); !walk.isDone(); walk.next()) {
            walk.currentSegment(points);
            for (float value : points) {
                if (!(Math.abs(value) <= Typeface.MAX_REACH_EMS)) {
                    throw new IOException("it reaches more than " + Typeface.MAX_REACH_EMS + " ems from its place");
                }
            }
            if (++segments > MAX_SEGMENTS) {
                throw new IOException("it has more than " + MAX_SEGMENTS + " curves");
            }
        }
        return path;
    }

    /** What stands for a missing glyph. A font's own may be blank. */
    static Path2D box() {
        Path2D path = new Path2D.Float();
        addRectangle(path, 0.08, 0.54, 0, 0.72);
        addRectangle(path, 0.47, 0.15, 0.07, 0.65);
        return path;
    }

    private static Path2D inFontUnits(OpenTypeFont font, int glyph) throws IOException {
        if (font.isPostScript()) {
            CFFFont outlines = font.getCFF().getFont();
            int key = outlines instanceof CFFCIDFont ? outlines.getCharset().getCIDForGID(glyph) : glyph;
            return outlines.getType2CharString(key).getPath();
        }
        GlyphData data = font.getGlyph().getGlyph(glyph);
        return data == null ? new Path2D.Float() : data.getPath();
    }

    private static void addRectangle(Path2D path, double fromX, double toX, double bottom, double top) {
        path.moveTo(fromX, bottom);
        path.lineTo(toX, bottom);
        path.lineTo(toX, top);
        path.lineTo(fromX, top);
        path.closePath();
    }
}
