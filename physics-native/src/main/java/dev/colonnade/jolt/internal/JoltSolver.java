package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import com.github.stephengold.joltjni.enumerate.EPhysicsUpdateError;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Ground;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.physics.internal.backend.SolverHit;
import dev.colonnade.physics.internal.backend.SolverRay;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A Jolt world as the engine's solver. */
final class JoltSolver implements Solver {

    private final World world;
    private final BodySlots slots;
    private final Constraints constraints;
    private final Probe probe;
    private final Casts casts;
    private final States states;
    private final BodyIdVector awake;
    private final Waker waker;
    private final RVec3 position = new RVec3();
    private final Quat rotation = new Quat();
    private final Vec3 linear = new Vec3();
    private final Vec3 angular = new Vec3();
    private final BodyState still = new BodyState();
    private Vec3 gravity = new Vec3();

    JoltSolver(World world) {
        this.world = world;
        slots = new BodySlots(world);
        constraints = new Constraints(world, slots);
        probe = world.owned.add(new Probe(world, constraints));
        waker = new Waker(slots, constraints, probe);
        casts = new Casts(world, slots);
        states = new States(world, slots, constraints);
        awake = world.owned.add(new BodyIdVector());
    }

    @Override
    public void add(int index, BodySpec spec, BodyState state) {
        take(state);
        BodySlot slot = slots.enter(index, spec, position, rotation);
        if (slot.character != null) {
            slot.character.put(state, true);
        }
        if (spec.motion() != Motion.STATIC) {
            setVelocity(index, spec.isDynamic() ? state : still);
        }
    }

    @Override
    public void remove(int index) {
        vacate(slots.get(index));
        slots.leave(slots.get(index));
    }

    @Override
    public void teleport(int index, BodyState pose) {
        BodySlot slot = slots.get(index);
        vacate(slot);
        put(slot, pose, true);
        waker.wakeAround(slot);
    }

    @Override
    public void shift(int index, BodyState pose) {
        put(slots.get(index), pose, false);
        world.noteAdded();
    }

    @Override
    public void sweep(int index, BodyState pose, float seconds) {
        take(pose);
        world.bodies.moveKinematic(slots.get(index).id, position, rotation, seconds);
    }

    @Override
    public void setVelocity(int index, BodyState velocity) {
        linear.set(velocity.vx, velocity.vy, velocity.vz);
        angular.set(velocity.wx, velocity.wy, velocity.wz);
        world.bodies.setLinearAndAngularVelocity(slots.get(index).id, linear, angular);
    }

    @Override
    public void push(int index, float[] push) {
        BodySlot slot = slots.get(index);
        world.bodies.activateBody(slot.id);
        linear.set(push[0], push[1], push[2]);
        slot.body.addForce(linear);
        angular.set(push[3], push[4], push[5]);
        slot.body.addTorque(angular);
        angular.set(push[6], push[7], push[8]);
        slot.body.addAngularImpulse(angular);
    }

    @Override
    public void setGravity(float x, float y, float z) {
        gravity.set(x, y, z);
        world.system.setGravity(gravity);
        for (int index = 0; index < slots.size(); index++) {
            slots.wake(slots.get(index));
        }
    }

    @Override
    public void setJoints(List<JointSpec> joints) {
        constraints.set(joints);
    }

    @Override
    public void ground(int index, float seconds, Ground result) {
        world.tidy();
        JoltCharacter character = characterIn(index);
        character.ground(gravity, seconds, result);
        if (result.slot >= 0 && slots.wasVacated(slots.get(result.slot)) && character.lookAgain(slots.round())) {
            // Or it would take the velocity of a body that is elsewhere by now, or of the next one in that slot.
            character.ground(gravity, seconds, result);
        }
    }

    @Override
    public void walk(int index, float x, float y, float z, float seconds) {

        characterIn(index).walk(x, y, z, gravity, seconds);
    }

    @Override
    public boolean step(float seconds) {
        if (world.isAnyAwake()) {
            slots.noteStepped();
        }
        slots.endRound();
        return world.update(seconds) == EPhysicsUpdateError.None;
    }

    @Override
    public void forEachAwake(IntConsumer action) {
        world.system.getActiveBodies(EBodyType.RigidBody, awake);
        for (int i = 0, count = awake.size(); i < count; i++) {
            action.accept(BodySlot.indexOf(awake.get(i)));
        }
    }

    @Override
    public boolean isAwake(int index) {
        return slots.get(index).body.isActive();
    }

    @Override
    public void read(int index, BodyState result) {
        BodySlot slot = slots.get(index);
        if (slot.character != null) {
            slot.character.read(result);
        } else {
            slot.read(result);
        }
    }

    @Override
    public void touching(int index, float margin, Touches touches) {
        probe.around(slots.get(index), margin, touches);
    }

    @Override
    public List<SolverHit> castRay(Position origin, Vector3 reach, IntPredicate accepts, int limit) {
        return casts.ray(origin, reach, accepts, limit);
    }

    @Override
    public void clearOneWay() {
        world.oneWay.clear();
    }

    @Override
    public void addOneWay(int index, float margin) {
        world.oneWay.add(slots.get(index), margin);
    }

    @Override
    public void castNearest(SolverRay ray, IntPredicate accepts) {
        casts.nearest(ray, accepts);
    }

    @Override
    public List<SolverHit> castShape(Part start, Vector3 reach, IntPredicate accepts, int limit) {
        return casts.shape(start, reach, accepts, limit);
    }

    @Override
    public List<SolverHit> overlap(Part part, IntPredicate accepts) {
        return casts.overlap(part, accepts);
    }

    @Override
    public byte[] save() {
        return states.save();
    }

    @Override
    public boolean restore(List<@Nullable BodySpec> specs, List<JointSpec> joints, byte[] state) {
        boolean restored = states.restore(specs, joints, state);
        gravity = world.system.getGravity();
        slots.endRound();
        return restored;
    }

    @Override
    public void close() {
        constraints.close();
        slots.close();
        world.close();
    }

    private void take(BodyState pose) {
        position.set(pose.x, pose.y, pose.z);
        rotation.set(pose.qx, pose.qy, pose.qz, pose.qw);
    }

    private void put(BodySlot slot, BodyState pose, boolean wakes) {
        if (slot.character != null) {
            slot.character.put(pose, wakes);
        } else {
            take(pose);
            world.bodies.setPositionAndRotation(
                    slot.id, position, rotation, wakes ? EActivation.Activate : EActivation.DontActivate);
        }
    }

    /** The body is about to leave its place at once. */
    private void vacate(BodySlot slot) {
        waker.wakeAround(slot);
        slots.noteVacated(slot);
    }

    private JoltCharacter characterIn(int index) {
        return Objects.requireNonNull(slots.get(index).character);
    }
}
