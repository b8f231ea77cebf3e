package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.internal.sky.state.NightSky;
import dev.colonnade.world.internal.sky.state.Starscape;
import dev.colonnade.world.sky.Constellation;
import dev.colonnade.world.sky.Stars;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The constellations' lines and the rings around highlighted stars, as marks. A row of the table is a mark's two ends, which are
 * the same for a ring, and its colour. A cell has the rows of up to three marks, in ten bits each, with 0 for none.
 */
final class Figures {
    private static final int ROWS = 1024;
    private static final int COLUMNS = 3;

    /** In radians, as in {@code stars.glsl}: a ring's radius, and how far a stroke's glow reaches. */
    private static final float RING = 0.02f;

    private static final float REACH = 0.007f;

    /** Of a highlight, which is the brightest. */
    private static final float PLAIN_LINES = 0.3f;

    /** A star or a constellation, and the rows that draw it while it shows. */
    private static final class Figure {
        final String name;
        final @Nullable Constellation lines;
        int color;
        int firstRow;
        int endRow;

        Figure(String name, @Nullable Constellation lines) {
            this.name = name;
            this.lines = lines;
        }
    }

    final Texture cellTexture = Texture.ofPixels("figure cells", CubeCells.WIDTH, CubeCells.SIDE, Texels.TABLE);
    final Texture tableTexture = Texture.ofPixels("figures", COLUMNS, ROWS, Texels.TABLE);

    private final int[] table = new int[COLUMNS * ROWS];
    private final List<Figure> figures = new ArrayList<>();
    private final Vector3f color = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private int rows = 1;

    /** Starts afresh. */
    void list(Atlas atlas) {
        figures.clear();
        atlas.constellations().forEach(constellation -> figures.add(new Figure(constellation.name(), constellation)));
        atlas.stars().forEach(star -> figures.add(new Figure(star.name(), null)));
        rows = 1;
    }

    boolean isEmpty() {
        return rows == 1;
    }

    void update(NightSky night, Starscape stars, float visibility, double now) {
        boolean recolored = false;
        boolean others = false;
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            int next = colorOf(figure, night, stars, visibility, now);
            recolored |= next != figure.color;
            others |= next != 0 && figure.endRow == 0;
            figure.color = next;
        }
        if (others) {
            layOut(night.atlas());
        }
        if (recolored) {
            for (int i = 0; i < figures.size(); i++) {
                for (int row = figures.get(i).firstRow; row < figures.get(i).endRow; row++) {
                    table[row * COLUMNS + 2] = figures.get(i).color;
                }
            }
            tableTexture.setPixels(0, 0, COLUMNS, ROWS, table);
        }
    }

    /** The roots of its channels, or 0 if it does not show. */
    private int colorOf(Figure figure, NightSky night, Starscape stars, float visibility, double now) {
        Starscape.Style style = stars.styleOf(figure.name);
        color.zero();
        if (figure.lines != null && stars.lines() != Stars.Lines.OFF) {
            float byItself = stars.lines() == Stars.Lines.ALL || night.isDiscovered(figure.name) ? 1 : 0;
            float shown =
                    byItself * (1 - style.shown().get(1, now)) + style.shown().get(0, now);
            Color declared = figure.lines.color();
            color.set(declared.r(), declared.g(), declared.b())
                    .mul(1 - style.color().get(3, now));
            color.add(style.color().get(0, now, scratch)).mul(PLAIN_LINES * shown * visibility);
        }
        Starscape.Highlight highlight = style.highlight();
        if (highlight != null) {
            Color bright = highlight.color();
            color.lerp(scratch.set(bright.r(), bright.g(), bright.b()), highlight.strength(now));
        }
        return Texels.of((float) Math.sqrt(color.x), (float) Math.sqrt(color.y), (float) Math.sqrt(color.z), 0);
    }

    /** Gives rows to those that show. One that fades out keeps its rows until another needs some. */
    private void layOut(Atlas atlas) {
        int[] cells = new int[CubeCells.COUNT];
        rows = 1;
        for (Figure figure : figures) {
            figure.firstRow = rows;
            if (figure.color != 0 && figure.lines == null) {
                add(cells, atlas.place(figure.name), atlas.place(figure.name));
            } else if (figure.color != 0 && figure.lines != null) {
                for (List<String> line : figure.lines.lines()) {
                    for (int i = 1; i < line.size(); i++) {
                        add(cells, atlas.place(line.get(i - 1)), atlas.place(line.get(i)));
                    }
                }
            }
            figure.endRow = figure.color == 0 ? 0 : rows;
        }
        cellTexture.setPixels(0, 0, CubeCells.WIDTH, CubeCells.SIDE, cells);
    }

    private void add(int[] cells, Vector3fc from, Vector3fc to) {
        if (rows == ROWS) {
            return;
        }
        int row = rows++;
        table[row * COLUMNS] = Texels.ofDirection(from);
        table[row * COLUMNS + 1] = Texels.ofDirection(to);
        CubeCells.Visitor claim = (cell, _, _) -> {
            if ((cells[cell] & 1023) != row && cells[cell] >> 20 == 0) {
                cells[cell] = cells[cell] << 10 | row;
            }
        };
        float length = from.distance(to);
        if (length == 0) {
            CubeCells.around(from, RING + REACH, claim);
            return;
        }
        // Even steps along the chord are longest on the sphere in the middle, by this much.
        float stretch = 1 / Math.max(0.05f, from.lerp(to, 0.5f, scratch).length());
        int steps = (int) (length * stretch / REACH) + 1;
        for (int step = 0; step <= steps; step++) {
            from.lerp(to, (float) step / steps, scratch).normalize();
            if (Math.min(scratch.distance(from), scratch.distance(to)) > 1.5f * REACH) {
                CubeCells.around(scratch, REACH, claim);
            }
        }
    }
}
