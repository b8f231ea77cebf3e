package dev.colonnade.world.internal.foliage.shape;

import java.util.ArrayList;
import java.util.List;

/** What grows below the trees. Blades and petals face up whichever way they stand, so that they are lit as the ground is. */
final class Undergrowth {
    private static final Vec STALK = Vec.srgb(0x5a8f3c);

    private Undergrowth() {}

    static void bush(Sculpt plant, Vec color) {
        List<Leafage.Puff> puffs =
                new ArrayList<>(List.of(new Leafage.Puff(Vec.of(0, plant.between(0.6, 0.8), 0), 0.68)));
        for (int i = 0; i < 3; i++) {
            Vec center = Vec.around(i / 3.0 + plant.between(0, 0.2))
                    .times(plant.between(0.4, 0.7))
                    .up(0.33);
            puffs.add(new Leafage.Puff(center, plant.between(0.45, 0.62)));
        }
        Leafage.crown(plant, puffs, 9, color);
    }

    static void fern(Sculpt plant, Vec color) {
        for (int i = 0; i < 9; i++) {
            double age = i / 8.0;
            Vec reach = Vec.around(i * 0.381966)
                    .times(0.45 + 0.5 * age)
                    .up(1.25 - 0.4 * age)
                    .times(plant.between(0.85, 1.1));
            Leafage.frond(plant, LeafSheet.Cell.FROND, Vec.ZERO, reach, 0.6, 0.17, 4, color);
        }
    }

    /** A patch over a metre wide, so that few of them make a meadow. Thinned, its blades are wider and one triangle each. */
    static void grass(Sculpt plant, Vec color, int thinning) {
        boolean coarse = thinning > 1;
        int blades = 36;
        for (int i = 0; i < blades; i++) {
            double spread = Math.sqrt((i + 0.5) / blades);
            Vec out = Vec.around(i * 0.381966 + plant.between(0, 0.15));
            Vec foot = out.times(0.72 * spread).up(-0.04);
            double height = plant.between(0.28, 0.58) * (1.1 - 0.4 * spread);
            Vec lean = out.times(0.4).plus(plant.jitter().times(1, 0, 1), 0.5).times(height);
            Vec side = Vec.around(plant.between(0, 1)).times(plant.between(0.018, 0.03));
            Vec normal = Vec.UP.plus(lean.unit(), 0.2);
            Vec low = color.times(0.66, 0.74, 0.8);
            Vec high = color.times(plant.between(1.15, 1.7), plant.between(1.05, 1.25), 1.15);
            if (i % thinning != 0) {
                continue;
            }
            int left = plant.blade(foot.plus(side, coarse ? -1.1 * thinning : -1), normal, low);
            int right = plant.blade(foot.plus(side, coarse ? 1.1 * thinning : 1), normal, low);
            if (!coarse) {
                Vec knee = foot.up(0.6 * height).plus(lean, 0.3);
                left = plant.blade(knee.plus(side, -0.75), normal, low.towards(high, 0.6));
                right = plant.blade(knee.plus(side, 0.75), normal, low.towards(high, 0.6));
                plant.grid(2, 2);
            }
            plant.triangle(left, plant.blade(foot.up(height).plus(lean, 1), normal, high), right);
        }
    }

    static void flower(Sculpt plant, Vec color) {
        for (int i = 0; i < 5; i++) {
            Vec out = Vec.around(i * 0.381966);
            Vec foot = out.times(0.1 + 0.08 * i).up(-0.03);
            Vec head = foot.plus(out, 0.08).up(plant.between(0.36, 0.62));
            Vec side = out.cross(Vec.UP).times(0.012);
            plant.triangle(
                    plant.blade(foot.minus(side), Vec.UP, STALK.times(0.6)),
                    plant.blade(head, Vec.UP, STALK),
                    plant.blade(foot.plus(side, 1), Vec.UP, STALK.times(0.6)));
            blossom(plant, head, Vec.UP.plus(out, plant.between(0.4, 1.1)).unit(), plant.between(0.06, 0.085), color);
        }
    }

    private static void blossom(Sculpt plant, Vec head, Vec facing, double radius, Vec color) {
        Vec right = facing.cross(Vec.UP).unit();
        Vec top = right.cross(facing);
        int heart = plant.wood(head, Vec.UP, Vec.srgb(0xf0b020));
        for (int petal = 0; petal < 5; petal++) {
            int[] rim = new int[3];
            for (int i = 0; i < 3; i++) {
                Vec turn = Vec.around((petal + 0.42 * (i - 1)) / 5);
                Vec out = right.times(turn.x()).plus(top, turn.z()).plus(facing, 0.35);
                rim[i] = plant.wood(head.plus(out, radius * (i == 1 ? 1 : 0.68)), Vec.UP, color);
            }
            plant.triangle(heart, rim[0], rim[2]);
            plant.triangle(rim[0], rim[1], rim[2]);
        }
    }
}
