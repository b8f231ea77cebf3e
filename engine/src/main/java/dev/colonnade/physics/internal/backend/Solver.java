package dev.colonnade.physics.internal.backend;

import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One world of a physics library. Bodies live in numbered slots, and every value that it is given has been checked. The
 * same calls give the same results, on any number of threads and after {@link #restore}.
 *
 * <p>{@link #read}, {@link #isAwake} and the queries may run on many threads at once, while nothing else does.
 */
public interface Solver extends AutoCloseable {
    int PUSH_FLOATS = 9;

    /** Is told what is near a body, in no fixed order and perhaps several times. It must not throw. */
    interface Touches {

        /** Returns whether to {@link #describe} this one. The depth is negative for a gap. */
        boolean found(int slot, float depth);

        /** Where they touch, and the direction in which the body that was asked about is pushed. */
        void describe(Vector3 point, Vector3 normal);
    }

    /**
     * Puts an awake body into an empty slot.
     *
     * @throws IllegalArgumentException if the library cannot make the shape; the slot then stays empty
     */
    void add(int slot, BodySpec spec, BodyState state);

    /** Empties the slot, and wakes what leant on its body. */
    void remove(int slot);

    /** Puts a body in another place at once, and wakes it and its neighbours. */
    void teleport(int slot, BodyState pose);

    /** Puts a body in another place and wakes nothing, as when all move together. */
    void shift(int slot, BodyState pose);

    /** Gives a kinematic body the velocity that takes it to the pose in this time. */
    void sweep(int slot, BodyState pose, float seconds);

    void setVelocity(int slot, BodyState velocity);

    /** Acts on a dynamic body for the next step, with a force, a torque and an angular impulse in turn. */
    void push(int slot, float[] push);

    /** Also wakes every body. */
    void setGravity(float x, float y, float z);

    /** Replaces the joints. Those that stay as they were are not disturbed. */
    void setJoints(List<JointSpec> joints);

    /** Makes every body solid to characters again. */
    void clearOneWay();

    /** Until that, lets characters through a body while their feet are more than the margin below where its top is now. */
    void addOneWay(int slot, float margin);

    /** Tells what a character stands on, with the velocity that this has now. */
    void ground(int slot, float seconds, Ground result);

    /** Moves a character with this velocity for this time, as far as the world lets it. */
    void walk(int slot, float x, float y, float z, float seconds);

    /** Returns false if it ran out of room for pairs or contacts. */
    boolean step(float seconds);

    /** Gives the slots of the bodies that are awake, in no fixed order. */
    void forEachAwake(IntConsumer action);

    boolean isAwake(int slot);

    void read(int slot, BodyState result);

    /** Finds what could collide with a body, or be sensed by it or sense it, and is within the margin of it. */
    void touching(int slot, float margin, Touches touches);

    /** The first hit on each accepted body, by distance and then by slot, and no more than {@code limit}. */
    List<SolverHit> castRay(Position origin, Vector3 reach, IntPredicate accepts, int limit);

    /** Fills in the nearest hit on an accepted body, other than where the ray starts, and makes no garbage. */
    void castNearest(SolverRay ray, IntPredicate accepts);

    /** As {@link #castRay}, for a solid shape. */
    List<SolverHit> castShape(Part start, Vector3 reach, IntPredicate accepts, int limit);

    /** The deepest point of each accepted body that overlaps a solid shape, by slot. */
    List<SolverHit> overlap(Part part, IntPredicate accepts);

    /** All that changes without being told to: poses, velocities, sleep, and the caches of contacts and joints. */
    byte[] save();

    /**
     * Becomes the world that gave these bytes, which must be undamaged, and that had these bodies and joints.
     *
     * @param specs by slot, null for an empty one
     * @return false if they do not fit together; the solver is then good only for closing
     */
    boolean restore(List<@Nullable BodySpec> specs, List<JointSpec> joints, byte[] state);

    @Override
    void close();
}
