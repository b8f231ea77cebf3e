package dev.colonnade.physics.internal;

import dev.colonnade.collision.CollisionView;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.BodyPart;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.BodyView;
import dev.colonnade.physics.body.CharacterBodyView;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.MovementView;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import java.math.BigDecimal;
import java.util.List;

/**
 * The ranges that physics accepts, which are far wider than any game needs and keep every product within a float. Each
 * method throws an {@link IllegalArgumentException} that names the field.
 */
public final class Ranges {
    /** Beyond where a falling body stops, because a step no longer changes its position. */
    private static final float MAX_COORDINATE = 1e9f;

    private static final float MAX_SPEED = 1e9f;
    private static final float MAX_PUSH = 1e12f;

    private Ranges() {}

    /** Adds the entity's ID and class to a refusal. */
    public static IllegalArgumentException blame(Entities entities, long entity, IllegalArgumentException refusal) {
        return new IllegalArgumentException(
                "Physics refuses %s, a %s: %s"
                        .formatted(entities.id(entity), entities.classOf(entity).getSimpleName(), refusal.getMessage()),
                refusal);
    }

    /** The refusal of a body that has neither a size nor a mesh. */
    public static IllegalArgumentException nothingToMeasure() {
        return new IllegalArgumentException(
                "its mesh is missing or empty, so there is nothing to measure. Give it a mesh, a size or parts.");
    }

    /** What bodies and characters have in common, at their spawn. */
    public static void check(Class<?> entityClass, CollisionView collision, MovementView movement) {
        if (!SceneEntity.class.isAssignableFrom(entityClass)) {
            throw new IllegalArgumentException("it has no place in the world. Make its class extend SceneEntity.");
        }
        CollisionLayers.check(collision.collisionLayer(), collision.collisionMask());
        checkSpeed("velocity", movement.velocityX(), movement.velocityY(), movement.velocityZ());
    }

    public static void check(BodyView body) {
        checkMass(body.mass());
        checkSurface(body.friction(), body.restitution());
        between("linearDamping", body.linearDamping(), 0, 1000);
        between("angularDamping", body.angularDamping(), 0, 1000);
        between("gravityFactor", body.gravityFactor(), -1000, 1000);
        Vector3 size = body.size();
        List<BodyPart> parts = body.parts();
        if (size != null) {
            checkSize(body.shape() == BodyShape.AUTHORED || !parts.isEmpty() ? BodyShape.BOX : body.shape(), size);
        }
        for (BodyPart part : parts) {
            checkSize(part.shape(), part.size());
        }
    }

    private static void checkSize(BodyShape kind, Vector3 size) {
        if (kind == BodyShape.CONVEX_HULL || kind == BodyShape.MESH || kind == BodyShape.AUTHORED) {
            throw new IllegalArgumentException(
                    "only a box, sphere, capsule or cylinder can be given a size, not " + kind);
        }
        between("size.x", size.x(), Shape.MIN_SIZE, Shape.MAX_SIZE);
        between("size.y", size.y(), Shape.MIN_SIZE, Shape.MAX_SIZE);
        between("size.z", size.z(), Shape.MIN_SIZE, Shape.MAX_SIZE);
    }

    public static void check(CharacterBodyView character) {
        between("character.radius", character.radius(), 0.01f, 1000);
        between("character.height", character.height(), 2 * character.radius(), 2000);
        between("character.centerY", character.centerY(), -1000, 1000);
        between("character.maxSlope", character.maxSlope(), 0.02f, 1.57f);
        between("character.stepHeight", character.stepHeight(), 0, 1000);
        checkMass(character.mass());
        between("character.pushForce", character.pushForce(), 0, MAX_PUSH);
        between("character.gravityFactor", character.gravityFactor(), -1000, 1000);
    }

    public static void check(Joint joint) {
        if (joint.first() == joint.second()) {
            throw new IllegalArgumentException("a joint needs two different bodies");
        }
        checkPlace("joint.anchor", joint.anchor());
        checkPlace("joint.otherAnchor", joint.otherAnchor());
        checkPlace("joint.axis", joint.axis());
        checkPlace(
                "joint.rest", joint.rest().x(), joint.rest().y(), joint.rest().z());
        if (Math.abs(joint.axis().x())
                        + Math.abs(joint.axis().y())
                        + Math.abs(joint.axis().z())
                == 0) {
            throw new IllegalArgumentException("joint.axis cannot be zero");
        }
        if (joint.kind() == Joint.Kind.DISTANCE) {
            between("joint.min", joint.min(), 0, Shape.MAX_SIZE);
            between("joint.max", joint.max(), joint.min(), Shape.MAX_SIZE);
        } else if (joint.kind() != Joint.Kind.FIXED) {
            float reach = joint.kind() == Joint.Kind.HINGE ? (float) Math.PI : Shape.MAX_SIZE;
            between("joint.min", joint.min(), -reach, 0);
            between("joint.max", joint.max(), 0, reach);
            if (joint.min() == joint.max()) {
                throw new IllegalArgumentException("joint.min and joint.max leave no room to move. Use a fixed joint.");
            }
        }
    }

    public static void checkSurface(float friction, float restitution) {
        between("friction", friction, 0, 1000);
        between("restitution", restitution, 0, 1);
    }

    public static void checkPlace(String field, double x, double y, double z) {
        within(field, x, y, z, MAX_COORDINATE);
    }

    public static void checkSpeed(String field, double x, double y, double z) {
        within(field, x, y, z, MAX_SPEED);
    }

    public static void checkPush(String field, double x, double y, double z) {
        within(field, x, y, z, MAX_PUSH);
    }

    private static void checkPlace(String field, Vector3 point) {
        checkPlace(field, point.x(), point.y(), point.z());
    }

    private static void checkMass(float kilograms) {
        between("mass", kilograms, 0.001f, 1e9f);
    }

    private static void within(String field, double x, double y, double z, float limit) {
        if (!(Math.abs(x) <= limit && Math.abs(y) <= limit && Math.abs(z) <= limit)) {
            throw new IllegalArgumentException("%s must be finite and within %s of zero, not (%s, %s, %s)"
                    .formatted(field, plain(limit), (float) x, (float) y, (float) z));
        }
    }

    private static void between(String field, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    "%s must be from %s to %s, not %s".formatted(field, plain(least), plain(most), value));
        }
    }

    private static String plain(float limit) {
        return new BigDecimal(Float.toString(limit)).stripTrailingZeros().toPlainString();
    }
}
