package dev.colonnade.gameplay.internal.space;

import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A turned box in the world, which stands for one entity after another. */
public final class Volume {
    /** How far above the middle the eyes are, as a share of half the height. */
    private static final float EYES = 0.8f;

    public final Vector3f center = new Vector3f();

    private final Vector3f[] axes = {new Vector3f(), new Vector3f(), new Vector3f()};
    private final float[] halves = new float[3];
    private final Matrix4f world = new Matrix4f();
    private final Vector3f mine = new Vector3f();
    private final Vector3f theirs = new Vector3f();

    /**
     * Becomes the box around an entity's capsule, or else its extent, as it stood when the step began.
     *
     * @return false if the entity has no place
     */
    public boolean set(long entity, WorldTransforms transforms, ExtentLookup extents, CharacterBodyLookup characters) {
        if (!transforms.has(entity)) {
            return false;
        }
        transforms.matrix(entity, world);
        if (characters.has(entity)) {
            float width = 2 * characters.radius(entity);
            world.translation(world.m30(), world.m31(), world.m32());
            place(0, characters.centerY(entity), 0, width, characters.height(entity), width);
        } else if (extents.has(entity)) {
            place(
                    extents.centerX(entity),
                    extents.centerY(entity),
                    extents.centerZ(entity),
                    extents.sizeX(entity),
                    extents.sizeY(entity),
                    extents.sizeZ(entity));
        } else {
            place(0, 0, 0, 1, 1, 1);
        }
        return true;
    }

    /** Becomes a box of this size around the origin of an entity that has a place, turned and scaled with it. */
    public void set(long entity, WorldTransforms transforms, float width, float height, float depth) {
        transforms.matrix(entity, world);
        place(0, 0, 0, width, height, depth);
    }

    /** Half its length along one of the world's axes. */
    public float reach(int axis) {
        float reach = 0;
        for (int i = 0; i < 3; i++) {
            reach += Math.abs(axes[i].get(axis)) * halves[i];
        }
        return reach;
    }

    /** Stores the point from which it looks in {@code result}, and returns that. */
    public Vector3f eye(Vector3f result) {
        return result.set(center.x, center.y + EYES * reach(1), center.z);
    }

    /** Stores its nearest point to another in {@code result}, and returns that. They may be one object. */
    public Vector3f nearest(Vector3f point, Vector3f result) {
        float x = point.x - center.x;
        float y = point.y - center.y;
        float z = point.z - center.z;
        result.set(center);
        for (int i = 0; i < 3; i++) {
            Vector3f axis = axes[i];
            float along = Math.max(-halves[i], Math.min(halves[i], x * axis.x + y * axis.y + z * axis.z));
            result.add(along * axis.x, along * axis.y, along * axis.z);
        }
        return result;
    }

    /** The distance to a point, which is 0 inside. */
    public float distanceTo(Vector3f point) {
        return distance(nearest(point, mine), point);
    }

    /** The distance from the upright line through its middle to another box, by which a character's reach is measured. */
    public float reachTo(Volume other) {
        other.nearest(center, theirs);
        float half = reach(1);
        mine.set(center.x, Math.max(center.y - half, Math.min(center.y + half, theirs.y)), center.z);
        return distance(mine, theirs);
    }

    /** The gap between two boxes. It goes from each to the other a few times, so for turned ones it may be a little too large. */
    public float gapTo(Volume other) {
        theirs.set(other.center);
        for (int round = 0; round < 4; round++) {
            other.nearest(nearest(theirs, mine), theirs);
        }
        return distance(mine, theirs);
    }

    /** The share of its way after which a ball enters the box, or infinity if it misses. */
    public float entry(Vector3f from, Vector3f way, float radius) {
        float enters = 0;
        float leaves = 1;
        for (int i = 0; i < 3; i++) {
            Vector3f axis = axes[i];
            float start = (from.x - center.x) * axis.x + (from.y - center.y) * axis.y + (from.z - center.z) * axis.z;
            float travel = way.x * axis.x + way.y * axis.y + way.z * axis.z;
            float half = halves[i] + radius;
            if (travel != 0) {
                float one = (-half - start) / travel;
                float other = (half - start) / travel;
                enters = Math.max(enters, Math.min(one, other));
                leaves = Math.min(leaves, Math.max(one, other));
            } else if (Math.abs(start) > half) {
                return Float.POSITIVE_INFINITY;
            }
        }
        return enters <= leaves ? enters : Float.POSITIVE_INFINITY;
    }

    public static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    public static float distance(Vector3f one, Vector3f other) {
        return length(one.x - other.x, one.y - other.y, one.z - other.z);
    }

    private void place(float x, float y, float z, float width, float height, float depth) {
        world.getTranslation(center);
        span(0, x, width);
        span(1, y, height);
        span(2, z, depth);
    }

    private void span(int index, float middle, float size) {
        Vector3f axis = world.getColumn(index, axes[index]);
        center.add(middle * axis.x, middle * axis.y, middle * axis.z);
        float scale = length(axis.x, axis.y, axis.z);
        halves[index] = scale * size / 2;
        axis.mul(scale > 0 ? 1 / scale : 0);
    }
}
