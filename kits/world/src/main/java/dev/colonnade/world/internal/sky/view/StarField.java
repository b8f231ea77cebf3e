package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.internal.sky.stars.Atlas;
import dev.colonnade.world.sky.Star;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Paints each star into the cells that its glow touches. Red and green are its place from the cell's corner, in 64ths of a cell and
 * from -1.5 on; blue is the root of its brightness; alpha is its warmth.
 */
final class StarField {
    /** How far a star's glow reaches, as in {@code stars.glsl}. */
    private static final float REACH = 0.0075f;

    private static final float FAINT_REACH = 0.0045f;

    final Texture texture = Texture.ofPixels("stars", CubeCells.WIDTH, CubeCells.SIDE, Texels.TABLE);

    private final int[] cells = new int[CubeCells.COUNT];
    private boolean isFree;

    void paint(Atlas atlas, long seed, int nameless) {
        Arrays.fill(cells, 0);
        for (Star star : atlas.stars()) {
            put(atlas.place(star.name()), REACH, star.magnitude(), star.warmth());
        }
        SplittableRandom random = new SplittableRandom(seed);
        Vector3f place = new Vector3f();
        for (int i = 0; i < nameless; i++) {
            Firmament.equatorial(random.nextDouble(Math.TAU), StrictMath.asin(random.nextDouble(-1, 1)), place);
            if (i % 3 == 0) {
                // They crowd along the Milky Way.
                Daylight.add(place, MilkyWay.POLE, -0.85f * place.dot(MilkyWay.POLE))
                        .normalize();
            }
            float rarity = random.nextFloat();
            float warmth = random.nextFloat(-0.9f, 0.8f);
            isFree = true;
            CubeCells.around(place, FAINT_REACH, (cell, _, _) -> isFree &= cells[cell] == 0);
            if (isFree) {
                put(place, FAINT_REACH, 6.3f - rarity - 1.9f * rarity * rarity * rarity * rarity * rarity, warmth);
            }
        }
        texture.setPixels(0, 0, CubeCells.WIDTH, CubeCells.SIDE, cells);
    }

    /** Of two that touch a cell, the one nearer to its middle has it. */
    private void put(Vector3fc place, float reach, float magnitude, float warmth) {
        // A screen has less range than the eye, so a magnitude counts for 1.9 times and not 2.5.
        float root = (float) StrictMath.pow(1.9, -(magnitude + 1.5) / 2);
        CubeCells.around(place, reach, (cell, x, y) -> {
            int texel = Texels.of((x + 1.5f) * 64 / 255, (y + 1.5f) * 64 / 255, root, 0.5f + 0.5f * warmth);
            if (cells[cell] == 0 || offCentre(texel) < offCentre(cells[cell])) {
                cells[cell] = texel;
            }
        });
    }

    private static int offCentre(int texel) {
        int x = (texel >> 16 & 255) - 128;
        int y = (texel >> 8 & 255) - 128;
        return x * x + y * y;
    }
}
