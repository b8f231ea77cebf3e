package dev.colonnade.gameplay.ground.internal;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.ground.WaterVolume;
import dev.colonnade.gameplay.ground.WaterVolumeLookup;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.RotationLookup;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A simulation's boxes of water: those of its scenery, and those of its entities as they were after the last step. */
final class Waters {
    /** In absolute coordinates. Its own X runs along (cos, -sin). */
    private static final class Pool {
        double x;
        double z;
        double surface;
        double bottom;
        float cos;
        float sin;
        float width;
        float length;

        boolean holds(double atX, double atZ, double atY) {
            double dx = atX - x;
            double dz = atZ - z;
            return atY >= bottom
                    && Math.abs(dx * cos - dz * sin) <= width / 2
                    && Math.abs(dx * sin + dz * cos) <= length / 2;
        }
    }

    private final List<Pool> fixed = new ArrayList<>();
    private final List<Pool> ofEntities = new ArrayList<>();
    private final Query entities;
    private final WaterVolumeLookup volumes;
    private final PositionLookup positions;
    private final RotationLookup rotations;
    private int entityCount;

    Waters(Simulation simulation) {
        entities = simulation.query(Filter.with(WaterVolume.class, SceneEntity.class));
        volumes = simulation.access(WaterVolumeLookup.class);
        positions = simulation.access(PositionLookup.class);
        rotations = simulation.access(RotationLookup.class);
    }

    /** A box that has no height is a surface, with water all the way down. */
    void add(Bounds box, Matrix4fc world) {
        Vector3f side = world.transformDirection(new Vector3f(1, 0, 0));
        float yaw = (float) StrictMath.atan2(-side.z, side.x);
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        new Matrix4f()
                .set(new Quaternionf(0, (float) StrictMath.sin(-yaw / 2), 0, (float) StrictMath.cos(yaw / 2)))
                .mul(world)
                .transformAab(box.min(), box.max(), min, max);
        Vector3f middle = world.transformPosition(box.center(), new Vector3f());
        Pool pool = new Pool();
        pool.x = middle.x;
        pool.z = middle.z;
        pool.surface = max.y;
        pool.bottom = max.y - min.y < 0.01f ? Double.NEGATIVE_INFINITY : min.y;
        pool.cos = (float) StrictMath.cos(yaw);
        pool.sin = (float) StrictMath.sin(yaw);
        pool.width = max.x - min.x;
        pool.length = max.z - min.z;
        fixed.add(pool);
    }

    void follow(WorldOrigin origin) {
        entityCount = entities.refresh().size();
        for (int i = 0; i < entityCount; i++) {
            if (i == ofEntities.size()) {
                ofEntities.add(new Pool());
            }
            long entity = entities.get(i);
            Pool pool = ofEntities.get(i);
            pool.x = origin.x() + positions.x(entity);
            pool.z = origin.z() + positions.z(entity);
            pool.surface = origin.y() + positions.y(entity);
            pool.bottom = pool.surface - volumes.depth(entity);
            pool.sin = 2 * rotations.y(entity) * rotations.w(entity);
            pool.cos = 1 - 2 * rotations.y(entity) * rotations.y(entity);
            pool.width = volumes.width(entity);
            pool.length = volumes.length(entity);
        }
    }

    /** The highest of a given surface and those of the boxes whose bottom is not above the point. NaN is none. */
    double surfaceAt(double x, double z, double y, double given) {
        double highest = given;
        for (int i = 0; i < fixed.size() + entityCount; i++) {
            Pool pool = i < entityCount ? ofEntities.get(i) : fixed.get(i - entityCount);
            if (pool.holds(x, z, y) && !(highest >= pool.surface)) {
                highest = pool.surface;
            }
        }
        return highest;
    }
}
