package dev.colonnade.world.internal.foliage.shape;

import java.util.List;

/** Leaves as cards. Their normals are those of the whole mass and not their own, so that it is shaded as one soft shape. */
final class Leafage {
    /** A ball of leaves. */
    record Puff(Vec center, double radius) {}

    private Leafage() {}

    /** Covers each puff with sprays, which are darker and cooler deep in the crown and under it. */
    static void crown(Sculpt plant, List<Puff> puffs, int spraysEach, Vec color) {
        Vec middle = puffs.stream().map(Puff::center).reduce(Vec.ZERO, (sum, at) -> sum.plus(at, 1.0 / puffs.size()));
        double extent = puffs.stream()
                .mapToDouble(puff -> puff.center.minus(middle).length() + puff.radius)
                .max()
                .orElseThrow();
        for (Puff puff : puffs) {
            Vec own = color.times(plant.between(0.85, 1.2), plant.between(0.92, 1.08), 1);
            for (int i = 0; i < spraysEach; i++) {
                double rise = 1 - 1.75 * (i + 0.5) / spraysEach;
                Vec out = Vec.around(i * 0.381966 + plant.between(0, 0.1))
                        .times(Math.sqrt(1 - rise * rise))
                        .up(rise);
                Vec center = puff.center.plus(out.times(1, 0.8, 1), puff.radius * plant.between(0.5, 0.75));
                Vec facing = out.plus(plant.jitter(), 0.45).unit();
                Vec right = facing.cross(plant.jitter()).unit();
                for (int corner = 0; corner < 4; corner++) {
                    int across = corner % 2;
                    int along = corner / 2;
                    Vec place = center.plus(right, (across - 0.5) * 1.45 * puff.radius)
                            .plus(facing.cross(right), (along - 0.5) * 1.45 * puff.radius);
                    Vec inCrown = place.minus(middle).times(1 / extent);
                    Vec normal = place.minus(puff.center)
                            .unit()
                            .plus(inCrown.unit(), 0.9)
                            .up(0.35);
                    double light = 0.55 * inCrown.length() + 0.45 * inCrown.y() + 0.25 * out.y();
                    plant.leaf(place, normal, LeafSheet.Cell.SPRAY, across, along, lit(own, light));
                }
                plant.grid(2, 2);
            }
        }
    }

    /**
     * An arching strip with a ridge along it.
     *
     * @param reach from its foot to where it would end if it did not sag
     * @param sag how far its tip hangs below that, in metres
     */
    static void frond(
            Sculpt plant,
            LeafSheet.Cell cell,
            Vec foot,
            Vec reach,
            double sag,
            double halfWidth,
            int joints,
            Vec color) {
        Vec out = reach.times(1, 0, 1).unit();
        Vec side = out.cross(Vec.UP);
        for (int joint = 0; joint < joints; joint++) {
            double along = joint / (joints - 1.0);
            Vec ridge = foot.plus(reach, along).up(-sag * along * along);
            for (int across = -1; across <= 1; across++) {
                Vec place = ridge.plus(side, across * halfWidth).up(-0.55 * halfWidth * Math.abs(across));
                Vec normal = out.times(0.9 * along).plus(side, 0.25 * across).up(0.7);
                plant.leaf(place, normal, cell, 0.5 + 0.5 * across, along, lit(color, 0.05 + 0.85 * along));
            }
        }
        plant.grid(joints, 3);
    }

    /** From a cool shade at 0 to a warm light at 1. */
    static Vec lit(Vec color, double light) {
        return color.times(0.42, 0.54, 0.85).towards(color.times(1.45, 1.2, 1.15), Math.clamp(light, 0, 1));
    }
}
