package dev.colonnade.physics.body;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;

/**
 * Holds two bodies together, as they lie when the step after its spawn starts. Give it an entity of its own, which needs
 * to be no scene entity, or add it to one of the two. It does nothing while either has no body, and the two do not
 * collide while it holds. Points and axes are in metres from a body's origin, along that body's axes.
 *
 * @param second {@link Entities#NONE} for the world, which cannot be the first
 * @param anchor on the first body
 * @param axis of a hinge or slider, on the first body
 * @param otherAnchor of a distance joint, on the second body; or in the world, wherever the {@link WorldOrigin} is
 * @param min how far the first may turn or slide backwards, which is not above 0; or the least distance
 * @param max how far forwards, which is not below 0; or the greatest distance
 * @param rest written by physics
 */
@Component
public record Joint(
        Kind kind,
        @EntityRef long first,
        @EntityRef long second,
        Vector3 anchor,
        Vector3 axis,
        Vector3 otherAnchor,
        float min,
        float max,
        Rest rest) {
    private static final Vector3 UP = new Vector3(0, 1, 0);
    private static final float FAR = 1e6f;

    public static final Joint DEFAULTS = fixed(Entities.NONE, Entities.NONE);

    public enum Kind {
        FIXED,
        HINGE,
        SLIDER,
        DISTANCE
    }

    /** Where the first body lay when the joint took hold: in the world, or else as the second saw it. */
    public record Rest(boolean taken, boolean inWorld, double x, double y, double z, Rotation turn) {
        public static final Rest NOT_TAKEN = new Rest(false, false, 0, 0, 0, Rotation.DEFAULTS);
    }

    /** Lets neither move against the other. */
    public static Joint fixed(long first, long second) {
        return of(Kind.FIXED, first, second, Vector3.ZERO, UP, Vector3.ZERO);
    }

    /** Lets the first turn around the axis through the anchor. */
    public static Joint hinge(long first, long second, Vector3 anchor, Vector3 axis) {
        float half = (float) Math.PI;
        return of(Kind.HINGE, first, second, anchor, axis, Vector3.ZERO).withLimits(-half, half);
    }

    /** Lets the first move along the axis. */
    public static Joint slider(long first, long second, Vector3 axis) {
        return of(Kind.SLIDER, first, second, Vector3.ZERO, axis, Vector3.ZERO).withLimits(-FAR, FAR);
    }

    /** Keeps two points this far apart, as a rod does. For a rope, add {@code withLimits(0, length)}. */
    public static Joint distance(long first, Vector3 anchor, long second, Vector3 otherAnchor, float length) {
        return of(Kind.DISTANCE, first, second, anchor, UP, otherAnchor).withLimits(length, length);
    }

    /** With other limits: radians for a hinge, within half a turn each way, and otherwise metres. */
    public Joint withLimits(float newMin, float newMax) {
        return new Joint(kind, first, second, anchor, axis, otherAnchor, newMin, newMax, rest);
    }

    private static Joint of(Kind kind, long first, long second, Vector3 anchor, Vector3 axis, Vector3 otherAnchor) {
        if (first == Entities.NONE && second != Entities.NONE) {
            throw new IllegalArgumentException(
                    "A joint's first body cannot be NONE. To join a body to the world, put the body first.");
        }
        return new Joint(kind, first, second, anchor, axis, otherAnchor, 0, 0, Rest.NOT_TAKEN);
    }
}
