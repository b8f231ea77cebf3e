package dev.colonnade.collision;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.Entities;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.SceneChunk;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers the boxes of hitboxes from the scene. One that has neither a size nor a mesh, or no finite place, has none. */
final class BoxReader implements Consumer<SceneChunk> {

    private final Entities entities;
    private final HitboxSizeLookup sizes;
    private final CollisionLookup collisions;
    private final IntangibleLookup intangible;
    private final Boxes boxes;
    private final float[] size = new float[3];
    private final float[] box = new float[6];

    BoxReader(Simulation simulation, Boxes boxes) {
        entities = simulation;
        sizes = simulation.access(HitboxSizeLookup.class);
        collisions = simulation.access(CollisionLookup.class);
        intangible = simulation.access(IntangibleLookup.class);
        this.boxes = boxes;
    }

    @Override
    public void accept(SceneChunk chunk) {
        if (!entities.hasBehavior(chunk.entity(0), Hitbox.class) || intangible.has(chunk.entity(0))) {
            return;
        }
        MemorySegment transforms = chunk.transforms();
        for (int row = 0; row < chunk.rows(); row++) {
            long entity = chunk.entity(row);
            int layer = collisions.collisionLayer(entity);
            int mask = collisions.collisionMask(entity);
            size[0] = sizes.hitboxWidth(entity);
            size[1] = sizes.hitboxHeight(entity);
            size[2] = sizes.hitboxDepth(entity);
            try {
                HitboxSize.check(size[0], size[1], size[2]);
                CollisionLayers.check(layer, mask);
            } catch (IllegalArgumentException e) {
                throw Hitbox.blame(entities, entity, e);
            }
            boolean measured = HitboxSize.isGiven(size[0], size[1], size[2])
                    ? measureGiven(transforms, row)
                    : measureMesh(transforms, row, chunk.bounds(row));
            if (measured) {
                boxes.add(entity, box, layer, mask, collisions.reportsCollisions(entity));
            }
        }
    }

    private boolean measureGiven(MemorySegment transforms, int row) {
        boolean finite = true;
        for (int axis = 0; axis < 3; axis++) {
            finite &= span(axis, value(transforms, InstanceBlock.AXIS_COLUMNS + axis, row), size[axis] / 2.0);
        }
        return finite;
    }

    private boolean measureMesh(MemorySegment transforms, int row, @Nullable Bounds mesh) {
        if (mesh == null) {
            return false;
        }
        boolean finite = true;
        for (int axis = 0; axis < 3; axis++) {
            double middle = value(transforms, InstanceBlock.AXIS_COLUMNS + axis, row);
            double reach = 0;
            for (int own = 0; own < 3; own++) {
                double along = value(transforms, 3 * own + axis, row);
                double low = mesh.min().get(own);
                double half = (mesh.max().get(own) - low) / 2;
                middle += along * (low + half);
                reach += Math.abs(along) * half;
            }
            finite &= span(axis, middle, reach);
        }
        return finite;
    }

    /** Returns whether both ends are finite. */
    private boolean span(int axis, double middle, double reach) {
        box[axis] = (float) (middle - reach);
        box[3 + axis] = (float) (middle + reach);
        return Float.isFinite(box[axis]) && Float.isFinite(box[3 + axis]);
    }

    private static float value(MemorySegment transforms, int column, int row) {
        return transforms.get(JAVA_FLOAT, (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + (long) row * Float.BYTES);
    }
}
