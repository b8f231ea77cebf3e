package dev.colonnade.world.internal.foliage.shape;

import dev.colonnade.mesh.Texture;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The one texture of the built-in plants: grey leaves, which their vertices colour. */
public final class LeafSheet {
    private static final int CELL = 256;
    private static final int SIZE = 2 * CELL;

    /** Clear texels are as light as the leaves, or filtering would give those dark edges. */
    private static final int CLEAR = 0x00E0E0E0;

    /** A quarter of the sheet. What is in it grows from the middle of its first row. */
    enum Cell {
        SPRAY(0, 0),
        BOUGH(1, 0),
        FROND(0, 1),
        SOLID(1, 1);

        private final int column;
        private final int row;

        Cell(int column, int row) {
            this.column = column;
            this.row = row;
        }

        float u(double across) {
            return (float) (column + across) / 2;
        }

        float v(double along) {
            return (float) (row + along) / 2;
        }
    }

    private final int[] pixels = new int[SIZE * SIZE];
    private final SplittableRandom random = new SplittableRandom(1);

    private LeafSheet() {}

    public static Texture paint() {
        LeafSheet sheet = new LeafSheet();
        Arrays.fill(sheet.pixels, CLEAR);
        sheet.spray();
        sheet.bough();
        sheet.frond();
        sheet.stroke(Cell.SOLID, 0.5, 0.25, 0, 0.5, 0.2, 1, 0);
        Texture texture = Texture.ofPixels(
                "leaves", SIZE, SIZE, new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true));
        texture.setPixels(0, 0, SIZE, SIZE, sheet.pixels);
        return texture;
    }

    /** Leaves that point outwards, the inner ones over the outer. */
    private void spray() {
        int count = 85;
        for (int i = count; i > 0; i--) {
            double turns = i * 0.381966;
            Vec out = Vec.around(turns).times(0.35 * Math.sqrt((double) i / count) * random.nextDouble(0.85, 1));
            double heading = 0.25 - turns + random.nextDouble(-0.12, 0.12);
            stroke(Cell.SPRAY, 0.5 + out.x(), 0.5 + out.z(), heading, 0.135, 0.038, random.nextDouble(0.8, 1), 0.05);
        }
    }

    /** Twigs that point forwards from a stem, each with its needles. */
    private void bough() {
        stroke(Cell.BOUGH, 0.5, 0.01, 0, 0.7, 0.13, 0.62, 0);
        for (double along = 0.7; along > 0.02; along -= 0.135) {
            for (int side = -1; side <= 1; side += 2) {
                double length = Math.min(0.5, Math.min(0.92 - along, 0.24 + 0.8 * along));
                twig(along, side * random.nextDouble(0.11, 0.135), length * random.nextDouble(0.85, 1));
            }
        }
        twig(0.1, 0, 0.8);
    }

    private void twig(double along, double heading, double length) {
        Vec way = Vec.around(0.25 - heading);
        for (double at = length; at > 0; at -= 0.022) {
            for (int side = -1; side <= 1; side++) {
                double shade = random.nextDouble(0.66, 0.78) + 0.22 * at / length;
                stroke(
                        Cell.BOUGH,
                        0.5 + way.x() * at,
                        along + way.z() * at,
                        heading + side * 0.085,
                        0.075,
                        0.01,
                        shade,
                        0);
            }
        }
    }

    private void frond() {
        for (double along = 0.9; along > 0.08; along -= 0.056) {
            double length = 0.5 * Math.min(1, Math.min(0.45 + 3 * (along - 0.08), Math.sqrt(2.2 * (0.93 - along))));
            for (int side = -1; side <= 1; side += 2) {
                stroke(Cell.FROND, 0.5, along, side * 0.2, length, 0.019, random.nextDouble(0.85, 1), 0.06);
            }
        }
        stroke(Cell.FROND, 0.5, 0, 0, 0.98, 0.022, 1, 0);
    }

    /**
     * A pointed leaf from its stalk, in shares of the cell.
     *
     * @param heading in turns from the cell's length towards its width
     * @param fold how much darker one half is
     */
    private void stroke(
            Cell cell, double x, double y, double heading, double length, double halfWidth, double shade, double fold) {
        Vec way = Vec.around(0.25 - heading);
        double endX = x + way.x() * length;
        double endY = y + way.z() * length;
        for (int row = texel(Math.min(y, endY) - halfWidth); row <= texel(Math.max(y, endY) + halfWidth); row++) {
            for (int column = texel(Math.min(x, endX) - halfWidth);
                    column <= texel(Math.max(x, endX) + halfWidth);
                    column++) {
                double dx = (column + 0.5) / CELL - x;
                double dy = (row + 0.5) / CELL - y;
                double along = (dx * way.x() + dy * way.z()) / length;
                double across = dx * way.z() - dy * way.x();
                double cover = Math.min(1, (halfWidth * 4 * along * (1 - along) - Math.abs(across)) * CELL + 0.5);
                if (cover > 0) {
                    int at = (cell.row * CELL + row) * SIZE + cell.column * CELL + column;
                    int alpha = Math.max(pixels[at] >>> 24, (int) (255 * cover));
                    pixels[at] = alpha << 24 | 0x010101 * (int) (255 * (shade - (across < 0 ? fold : 0)));
                }
            }
        }
    }

    private static int texel(double share) {
        return Math.clamp((long) (share * CELL), 1, CELL - 2);
    }
}
