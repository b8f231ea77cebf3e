package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.world.foliage.Farmables;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Finds the best standing crop by one measure, with no garbage. Of two that are as good, the lower ID wins. */
final class CropSearch {
    private final Wear wear;
    private final Vector3d from = new Vector3d();
    private final Vector3d way = new Vector3d();
    private final IntConsumer byDistance = this::offerByDistance;
    private final IntConsumer byRay = this::offerByRay;
    private Crops crops = Crops.NONE;
    private long best;
    private double bestMetres;

    CropSearch(Wear wear) {
        this.wear = wear;
    }

    long nearest(Crops among, double x, double y, double z, double within) {
        start(among, within);
        from.set(x, y, z);
        crops.visit(x - within, z - within, x + within, z + within, byDistance);
        return best;
    }

    long alongRay(Crops among, Vector3dc start, Vector3fc direction, double length) {
        start(among, length);
        from.set(start);
        way.set(direction).normalize();
        if (!way.isFinite()) {
            throw new IllegalArgumentException("A ray needs a direction, not " + direction);
        }
        double endX = from.x + way.x * length;
        double endZ = from.z + way.z * length;
        double margin = crops.widest();
        crops.visit(
                Math.min(from.x, endX) - margin,
                Math.min(from.z, endZ) - margin,
                Math.max(from.x, endX) + margin,
                Math.max(from.z, endZ) + margin,
                byRay);
        return best;
    }

    private void start(Crops among, double limit) {
        if (!(limit >= 0)) {
            throw new IllegalArgumentException("A search needs a distance of zero or more, not " + limit);
        }
        crops = among;
        best = Farmables.NONE;
        bestMetres = limit;
    }

    private void offer(int crop, double metres) {
        if (metres <= bestMetres) {
            long id = crops.id(crop);
            if ((metres < bestMetres || best == Farmables.NONE || id < best) && !wear.isHarvested(id)) {
                best = id;
                bestMetres = metres;
            }
        }
    }

    private void offerByDistance(int crop) {
        Stand stand = crops.stand(crop);
        int plant = crops.plant(crop);
        offer(crop, from.distance(stand.x(plant), stand.y(plant), stand.z(plant)));
    }

    /** By where the ray is first within both the cylinder's circle and its heights. A miss of the circle gives NaN. */
    private void offerByRay(int crop) {
        Stand stand = crops.stand(crop);
        int plant = crops.plant(crop);
        double radius = stand.species().habit().radius() * stand.scale(plant);
        double x = stand.x(plant) - from.x;
        double z = stand.z(plant) - from.z;
        // A ray that is upright or level is taken as nearly so.
        double level = Math.max(way.x * way.x + way.z * way.z, 1e-30);
        double closest = (x * way.x + z * way.z) / level;
        double half = Math.sqrt(closest * closest + (radius * radius - x * x - z * z) / level);
        double rise = way.y == 0 ? 1e-30 : way.y;
        double foot = (stand.y(plant) - from.y) / rise;
        double top = foot + stand.species().habit().height() * stand.scale(plant) / rise;
        double enters = Math.max(0, Math.max(closest - half, Math.min(foot, top)));
        if (enters <= Math.min(closest + half, Math.max(foot, top))) {
            offer(crop, enters);
        }
    }
}
