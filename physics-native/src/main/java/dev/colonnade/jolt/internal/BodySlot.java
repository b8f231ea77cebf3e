package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionQuality;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of Jolt's bodies, which is never destroyed. A saved state names bodies by IDs that cannot be chosen, so they are made
 * in slot order, and then only taken out of the world, changed and put back.
 */
final class BodySlot {
    private static final int INDEX_MASK = (1 << 23) - 1;

    private static final Getter.Triple POSITION = Getter.Triple.of(Body.class, "getPosition", double.class);
    private static final Getter.Triple ROTATION = Getter.Triple.of(Body.class, "getRotation", float.class);
    private static final Getter ROTATION_W = Getter.of(Body.class, "getRotationW", float.class);
    private static final Getter.Triple VELOCITY = Getter.Triple.of(Body.class, "getLinearVelocity", float.class);
    private static final Getter.Triple SPIN = Getter.Triple.of(Body.class, "getAngularVelocity", float.class);

    final Body body;
    final int id;

    /** Null while it is out of the world. */
    @Nullable
    BodySpec spec;

    @Nullable
    JoltCharacter character;

    // Numbers of BodySlots' rounds.
    long wokenInRound;
    long vacatedInRound;

    private final MotionProperties motion;

    /** What the body is set up for. It stays when the body leaves, so that one like it can move in at no cost. */
    private @Nullable Fitting fitting;

    private record Fitting(BodySpec spec, ShapeCache.Entry shape, Layers.Group group) {}

    /** The body is kinematic so far, because a static one does not show its motion properties. */
    BodySlot(Body body) {
        this.body = body;
        id = body.getId();
        motion = body.getMotionProperties();
    }

    static int indexOf(int bodyId) {
        return bodyId & INDEX_MASK;
    }

    ShapeCache.Entry shape() {
        return Objects.requireNonNull(fitting).shape;
    }

    Layers.Group group() {
        return Objects.requireNonNull(fitting).group;
    }

    void read(BodyState result) {
        long at = body.va();
        result.setPosition(
                POSITION.x().floatAt(at), POSITION.y().floatAt(at), POSITION.z().floatAt(at));
        result.setRotation(
                ROTATION.x().floatAt(at), ROTATION.y().floatAt(at), ROTATION.z().floatAt(at), ROTATION_W.floatAt(at));
        result.setVelocity(
                VELOCITY.x().floatAt(at), VELOCITY.y().floatAt(at), VELOCITY.z().floatAt(at));
        result.setAngularVelocity(
                SPIN.x().floatAt(at), SPIN.y().floatAt(at), SPIN.z().floatAt(at));
    }

    /** Sets the body up while it is out of the world, and returns whether it got another shape. */
    boolean fit(BodySpec wanted, World world, ShapeCache shapes) {
        Fitting former = fitting;
        motion.resetForce();
        motion.resetTorque();
        if (former != null && wanted.equals(former.spec)) {
            return false;
        }
        Layers.Group group = world.layers.of(wanted);
        ShapeCache.Entry shape = shapes.acquire(wanted.shape());
        fitting = new Fitting(wanted, shape, group);
        world.bodies.setShape(id, shape.made, false, EActivation.DontActivate);
        world.bodies.setObjectLayer(id, group.layer());
        body.setFriction(wanted.matter().friction());
        body.setRestitution(wanted.matter().restitution());
        body.setMotionType(
                switch (wanted.motion()) {
                    case STATIC -> EMotionType.Static;
                    case KINEMATIC -> EMotionType.Kinematic;
                    case DYNAMIC -> EMotionType.Dynamic;
                });
        // A flat hull has no thickness by which to sweep it.
        boolean swept =
                wanted.isDynamic() && wanted.continuous() && !wanted.sensor() && shape.made.getInnerRadius() > 0;
        world.bodies.setMotionQuality(id, swept ? EMotionQuality.LinearCast : EMotionQuality.Discrete);
        // Jolt reads this of a kinematic body too, when something bounces off it.
        motion.setGravityFactor(wanted.isDynamic() ? wanted.matter().gravityFactor() : 0);
        if (wanted.isDynamic()) {
            weigh(wanted.matter(), shape);
        }
        if (former != null) {
            shapes.release(former.shape);
        }
        return former == null || !shape.equals(former.shape);
    }

    private void weigh(BodySpec.Matter matter, ShapeCache.Entry shape) {
        Weights.set(motion, shape.made, matter.mass());
        motion.setLinearDamping(matter.linearDamping());
        motion.setAngularDamping(matter.angularDamping());
    }
}
