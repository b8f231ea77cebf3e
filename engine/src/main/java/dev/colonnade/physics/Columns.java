package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.MovementLookup;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.RotationLookup;
import dev.colonnade.scene.ScaleLookup;
import dev.colonnade.simulation.Simulation;
import org.agrona.collections.LongArrayList;

/**
 * Reads where entities are, through their parents and as the columns are now. The scene's world transforms would be those
 * of the step's start.
 */
final class Columns {
    private final Entities entities;
    private final PositionLookup position;
    private final RotationLookup rotation;
    private final ScaleLookup scale;
    private final MovementLookup movement;
    private final Frame own = new Frame();
    private final Frame ancestor = new Frame();
    private final LongArrayList ancestors = new LongArrayList();

    Columns(Simulation simulation) {
        entities = simulation;
        position = simulation.access(PositionLookup.class);
        rotation = simulation.access(RotationLookup.class);
        scale = simulation.access(ScaleLookup.class);
        movement = simulation.access(MovementLookup.class);
    }

    /** The parent, if that has a place. */
    long parentOf(long entity) {
        long parent = entities.parentOf(entity);
        boolean placed = parent != Entities.NONE && position.has(parent) && rotation.has(parent) && scale.has(parent);
        return placed ? parent : Entities.NONE;
    }

    int depthOf(long entity) {
        int depth = 0;
        for (long above = parentOf(entity); above != Entities.NONE; above = parentOf(above)) {
            depth++;
        }
        return depth;
    }

    /** Refuses velocities that are out of range. The pose is checked when it is taken to the world. */
    void read(long entity, BodyState result) {
        result.setPosition(position.x(entity), position.y(entity), position.z(entity));
        result.setRotation(rotation.x(entity), rotation.y(entity), rotation.z(entity), rotation.w(entity));
        result.setVelocity(movement.velocityX(entity), movement.velocityY(entity), movement.velocityZ(entity));
        result.setAngularVelocity(
                movement.angularVelocityX(entity),
                movement.angularVelocityY(entity),
                movement.angularVelocityZ(entity));
        Ranges.checkSpeed("velocity", result.vx, result.vy, result.vz);
        Ranges.checkSpeed("angularVelocity", result.wx, result.wy, result.wz);
    }

    /** The result is overwritten by the next call of this or {@link #relativeTo}. */
    Frame inWorld(long entity) {
        load(entity, own);
        for (long above = parentOf(entity); above != Entities.NONE; above = parentOf(above)) {
            own.leave(load(above, ancestor));
        }
        return own;
    }

    /** A pose in the world, as a child of this parent would have it. */
    Frame relativeTo(long parent, BodyState pose) {
        ancestors.clear();
        for (long above = parent; above != Entities.NONE; above = parentOf(above)) {
            ancestors.pushLong(above);
        }
        own.set(pose);
        while (!ancestors.isEmpty()) {
            own.enter(load(ancestors.popLong(), ancestor));
        }
        return own;
    }

    private Frame load(long entity, Frame result) {
        return result.setPosition(position.x(entity), position.y(entity), position.z(entity))
                .setRotation(rotation.x(entity), rotation.y(entity), rotation.z(entity), rotation.w(entity))
                .setScale(scale.x(entity), scale.y(entity), scale.z(entity));
    }
}
