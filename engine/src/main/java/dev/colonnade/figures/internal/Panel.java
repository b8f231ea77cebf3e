package dev.colonnade.figures.internal;

import dev.colonnade.overlay.Canvas;
import dev.colonnade.overlay.TextStyle;
import java.util.List;

/** Draws rows in the top left corner, in as many columns as the window's height calls for. */
final class Panel {
    private static final float MARGIN = 8;
    private static final float PADDING = 8;
    private static final float ROW_HEIGHT = 16;
    private static final float LABEL_WIDTH = 220;
    private static final float WIDTH = 290;
    private static final int GROUND = 0xD0101418;
    private static final int BAR = 0x6040A0FF;
    private static final TextStyle LABEL = TextStyle.of(12).withColor(0xFFE4E8EC);
    private static final TextStyle VALUE = LABEL.withAlign(TextStyle.Align.RIGHT);
    private static final TextStyle HEADING = LABEL.withColor(0xFFFFD27F);
    private static final TextStyle HEADING_VALUE = HEADING.withAlign(TextStyle.Align.RIGHT);

    private Panel() {}

    static void paint(Canvas canvas, List<Row> rows) {
        int fitting = Math.max(1, (int) ((canvas.height() - 2 * (MARGIN + PADDING)) / ROW_HEIGHT));
        float left = MARGIN;
        for (int first = 0; first < rows.size(); first += fitting) {
            int count = Math.min(fitting, rows.size() - first);
            canvas.fill(left, MARGIN, WIDTH + 2 * PADDING, count * ROW_HEIGHT + 2 * PADDING, 6, GROUND);
            for (int i = 0; i < count; i++) {
                paint(canvas, rows.get(first + i), left + PADDING, MARGIN + PADDING + i * ROW_HEIGHT);
            }
            left += WIDTH + 2 * PADDING + MARGIN;
        }
    }

    private static void paint(Canvas canvas, Row row, float x, float y) {
        canvas.fill(x, y, Math.round(WIDTH * row.share()), ROW_HEIGHT - 1, BAR);
        canvas.pushClip(x, y, LABEL_WIDTH, ROW_HEIGHT);
        // The end of a long name tells systems apart.
        float overflow = Math.max(0, LABEL.width(row.label()) - LABEL_WIDTH);
        canvas.text(row.label(), x - overflow, y + 1, row.heading() ? HEADING : LABEL);
        canvas.popClip();
        canvas.text(row.value(), x + WIDTH, y + 1, row.heading() ? HEADING_VALUE : VALUE);
    }
}
