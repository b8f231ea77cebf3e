package dev.colonnade.world.internal.foliage.shape;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Shapes;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Closed shapes, which need no back faces and no holes. */
final class Solids {
    private static final int RIBS = 7;

    private Solids() {}

    /** A boulder with a smaller one beside it. */
    static void rock(Sculpt plant, Vec color) {
        stone(plant, Vec.of(0, 0.2, 0), Vec.of(plant.between(0.8, 1.1), plant.between(0.6, 0.95), 0.8), 2, color);
        stone(plant, Vec.around(plant.between(0, 1)).times(0.85), Vec.of(0.4, 0.33, 0.32), 1, color.times(0.9));
    }

    static void cactus(Sculpt plant, Vec color) {
        double height = plant.between(2.6, 3.8);
        ribbed(plant, List.of(Vec.of(0, -0.3, 0), Vec.of(0, 0.5 * height, 0), Vec.of(0, height, 0)), 0.27, color);
        int arms = (int) plant.between(2, 3.6);
        for (int i = 0; i < arms; i++) {
            Vec out = Vec.around((double) i / arms + plant.between(-0.08, 0.08));
            Vec start = Vec.UP.times(height * plant.between(0.3, 0.55));
            Vec elbow = start.plus(out, 0.72).up(0.35);
            ribbed(
                    plant,
                    List.of(start, start.plus(out, 0.52).up(0.06), elbow, elbow.up(plant.between(0.5, 1))),
                    0.18,
                    color);
        }
    }

    /** A ball from which planes have been cut, in facets. */
    private static void stone(Sculpt plant, Vec center, Vec size, int subdivisions, Vec color) {
        Geometry ball = Shapes.icoSphere(1, subdivisions);
        List<Vec> cuts = Stream.generate(() -> plant.jitter().unit().times(plant.between(0.6, 0.85)))
                .limit(12)
                .toList();
        FloatBuffer places = ball.positions();
        IntBuffer indices = ball.indices();
        while (indices.hasRemaining()) {
            Vec[] corners = new Vec[3];
            for (int i = 0; i < 3; i++) {
                int at = 3 * indices.get();
                Vec point = new Vec(places.get(at), places.get(at + 1), places.get(at + 2));
                for (Vec cut : cuts) {
                    point = point.plus(cut.unit(), -Math.max(0, point.dot(cut.unit()) - cut.length()));
                }
                corners[i] = point.times(size.x(), size.y(), size.z());
            }
            Vec normal = corners[1]
                    .minus(corners[0])
                    .cross(corners[2].minus(corners[0]))
                    .unit();
            int[] made = new int[3];
            for (int i = 0; i < 3; i++) {
                Vec shade = color.times(0.8 + 0.4 * corners[i].y() / size.y());
                made[i] = plant.wood(center.plus(corners[i], 1), normal.plus(corners[i].unit(), 0.35), shade);
            }
            plant.triangle(made[0], made[1], made[2]);
        }
    }

    /** A fluted tube that ends upright, in a dome. */
    private static void ribbed(Sculpt plant, List<Vec> stem, double radius, Vec color) {
        List<Vec> path = new ArrayList<>(stem);
        path.add(stem.getLast().up(0.65 * radius));
        path.add(stem.getLast().up(radius));
        Vec side = Vec.UP
                .cross(stem.get(1).minus(stem.get(0)).plus(Vec.of(1, 0, 0), 1e-3))
                .unit();
        for (int i = 0; i < path.size(); i++) {
            Vec along = path.get(Math.min(i + 1, path.size() - 1))
                    .minus(path.get(Math.max(i - 1, 0)))
                    .unit();
            double closed = Math.max(0, i - stem.size() + 1) / 2.0;
            for (int j = 0; j <= 2 * RIBS; j++) {
                Vec turn = Vec.around(j / (2.0 * RIBS));
                Vec out = side.times(turn.x()).plus(side.cross(along), turn.z());
                boolean ridge = j % 2 == 0;
                Vec place = path.get(i).plus(out, radius * (1 - closed * closed) * (ridge ? 1 : 0.8));
                plant.wood(place, out.towards(along, closed), Leafage.lit(color, (ridge ? 0.75 : 0.2) + 0.25 * closed));
            }
        }
        plant.grid(path.size(), 2 * RIBS + 1);
    }
}
