package dev.colonnade.world.internal.foliage.shape;

import java.util.ArrayList;
import java.util.List;

/** Each stands on its origin, and reaches a little below it for sloping ground. */
final class Trees {
    private static final Vec BARK = Vec.srgb(0x84705a);
    private static final Vec ROOT = Vec.of(0, -0.5, 0);

    private Trees() {}

    static void broad(Sculpt plant, Vec color) {
        double height = plant.between(7.6, 9.2);
        double spread = plant.between(1.9, 2.5);
        Vec fork = plant.jitter().times(0.3, 0.3, 0.3).up(2.6);
        Vec top = plant.jitter().times(0.5, 0, 0.5).up(height - 1.8);
        Vec bend = fork.towards(top, 0.5).plus(plant.jitter(), 0.2);
        plant.limb(List.of(ROOT, Vec.of(0, 0.6, 0), fork, bend, top), 0.34, 0.06, 7, BARK, BARK.times(0.5));
        List<Leafage.Puff> puffs = new ArrayList<>(List.of(new Leafage.Puff(top, 1.9)));
        for (int i = 0; i < 8; i++) {
            boolean low = i < 5;
            Vec out = Vec.around((low ? i / 5.0 : i / 3.0) + plant.between(-0.06, 0.06));
            Vec end = out.times(spread * (low ? plant.between(0.9, 1.15) : 0.65))
                    .up(low ? plant.between(3.9, 5.1) : height - plant.between(2.4, 3.1));
            puffs.add(new Leafage.Puff(end, plant.between(1.5, 1.9)));
            if (low) {
                Vec start = fork.up(plant.between(-0.4, 0.4));
                plant.limb(
                        List.of(start, start.towards(end, 0.55).up(-0.25), end),
                        0.14,
                        0.04,
                        4,
                        BARK.times(0.8),
                        BARK.times(0.5));
            }
        }
        Leafage.crown(plant, puffs, 13, color);
    }

    static void pine(Sculpt plant, Vec color) {
        double height = plant.between(10, 12.5);
        double lowest = plant.between(2.6, 3.4);
        double spread = plant.between(2.5, 3);
        plant.limb(
                List.of(ROOT, Vec.of(0, 0.6, 0), Vec.of(0, height - 0.6, 0)),
                0.3,
                0.03,
                6,
                BARK.times(0.85),
                BARK.times(0.3));
        int whorls = 9;
        for (int whorl = 0; whorl < whorls; whorl++) {
            double rise = whorl / (whorls - 1.0);
            double level = lowest + (height - lowest) * rise * (1.2 - 0.2 * rise);
            int boughs = 8 - whorl / 3;
            for (int i = 0; i < boughs; i++) {
                double length = (0.45 + (spread - 0.45) * (1 - rise)) * plant.between(0.75, 1.2);
                Vec reach = Vec.around((i + plant.between(-0.2, 0.2)) / boughs + 0.37 * whorl)
                        .times(length)
                        .up(-0.62 * length - 0.9);
                Vec foot = Vec.UP.times(level + plant.between(-0.35, 0.35));
                Vec own = color.times(plant.between(0.85, 1.1) + 0.25 * rise);
                Leafage.frond(plant, LeafSheet.Cell.BOUGH, foot, reach, -0.25 * length, 0.22 + 0.36 * length, 3, own);
            }
        }
    }

    static void palm(Sculpt plant, Vec color) {
        double height = plant.between(6, 8);
        double lean = plant.between(0.8, 2.2);
        List<Vec> trunk = new ArrayList<>(List.of(ROOT));
        for (int i = 1; i <= 6; i++) {
            double share = i / 6.0;
            trunk.add(Vec.of(lean * share * (2 - share), height * share, 0));
        }
        plant.limb(trunk, 0.2, 0.12, 6, Vec.srgb(0xa58d6c), Vec.srgb(0x7d6548));
        int fronds = 15;
        for (int i = 0; i < fronds; i++) {
            double age = i / (fronds - 1.0);
            Vec reach =
                    Vec.around(i * 0.381966).times(1.9 + 1.4 * Math.sqrt(age)).up(3.2 - 3.1 * age);
            Vec own = color.times(1 + 0.35 * age * age, 1, 1);
            Leafage.frond(plant, LeafSheet.Cell.FROND, trunk.getLast(), reach, plant.between(1.6, 2.2), 0.7, 5, own);
        }
    }

    static void dead(Sculpt plant, Vec color) {
        Vec fork = plant.jitter().times(0.3).up(2);
        plant.limb(List.of(ROOT, Vec.of(0, 0.5, 0), fork), 0.27, 0.18, 6, color.times(0.6), color);
        branch(plant, fork.up(-0.1), Vec.UP.plus(plant.jitter(), 0.2).unit(), 1.7, 0.18, 3, color);
        branch(plant, fork.up(-0.5), Vec.around(plant.between(0, 1)).up(0.7).unit(), 1.5, 0.12, 2, color);
    }

    private static void branch(Sculpt plant, Vec start, Vec way, double length, double radius, int forks, Vec color) {
        Vec end = start.plus(way, length);
        Vec knee = start.towards(end, 0.5).plus(plant.jitter(), 0.12 * length);
        plant.limb(List.of(start, knee, end), radius, forks == 0 ? 0.005 : 0.6 * radius, 3 + forks, color, color);
        Vec side = way.cross(plant.jitter()).unit();
        for (int i = 0; i < 2 && forks > 0; i++) {
            Vec next = way.plus(side, i == 0 ? 0.45 : -0.9).up(0.15).unit();
            branch(
                    plant,
                    end.plus(way, -0.1 * i * length),
                    next,
                    length * plant.between(0.6, 0.85),
                    0.6 * radius,
                    forks - 1,
                    color);
        }
    }
}
