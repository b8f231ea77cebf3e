package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.CustomCollideShapeCollector;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is near a body, by its exact shape. The broad phase alone would not do: its boxes depend on when it was last
 * rebuilt, which differs between runs.
 */
final class Probe extends CustomCollideShapeCollector {
    private static final Vec3 UNSCALED = new Vec3(1, 1, 1);
    private static final Getter BODY = Getter.of(CollideShapeResult.class, "getBodyId2", int.class);
    private static final Getter DEPTH = Getter.of(CollideShapeResult.class, "getPenetrationDepth", float.class);

    private final World world;
    private final Constraints constraints;
    private final CollideShapeSettings settings;
    private final RMat44 transform;
    private final Vec3 axis = new Vec3();
    private final RVec3 center = new RVec3();
    private final Quat turn = new Quat();
    private int probed;
    private Solver.@Nullable Touches touches;

    Probe(World world, Constraints constraints) {
        this.world = world;
        this.constraints = constraints;
        settings = world.owned.add(new CollideShapeSettings());
        transform = world.owned.add(RMat44.sIdentity());
    }

    void around(BodySlot slot, float margin, Solver.Touches told) {
        world.tidy();
        place(slot);
        settings.setMaxSeparationDistance(margin);
        probed = BodySlot.indexOf(slot.id);
        touches = told;
        world.system
                .getNarrowPhaseQueryNoLock()
                .collideShape(
                        slot.shape().made,
                        UNSCALED,
                        transform,
                        settings,
                        center,
                        this,
                        world.anyTree,
                        slot.group().touched(),
                        world.anyBody,
                        world.anyShape);
        touches = null;
    }

    @Override
    public void addHit(long address) {
        int other = BodySlot.indexOf(BODY.intAt(address));
        if (touches != null
                && other != probed
                && !constraints.areJoined(probed, other)
                && touches.found(other, DEPTH.floatAt(address))) {
            describe(address, touches);
        }
    }

    private void describe(long address, Solver.Touches told) {
        var hit = new CollideShapeResult(address);
        Vec3 point = hit.getContactPointOn2();
        told.describe(
                new Vector3(center.x() + point.getX(), center.y() + point.getY(), center.z() + point.getZ()),
                Vectors.against(hit.getPenetrationAxis()));
    }

    /** Sets the transform of the body's centre of mass, which the binding would give as a new native object. */
    private void place(BodySlot slot) {
        slot.body.getPositionAndRotation(center, turn);
        float x = turn.getX();
        float y = turn.getY();
        float z = turn.getZ();
        float w = turn.getW();
        Vec3 offset = slot.shape().centerOfMass;
        transform.setAxisX(along(offset.getX(), 1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)));
        transform.setAxisY(along(offset.getY(), 2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)));
        transform.setAxisZ(along(offset.getZ(), 2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)));
        transform.setTranslation(center);
    }

    /** Moves the centre this far along an axis, and returns the axis. */
    private Vec3 along(float metres, float x, float y, float z) {
        center.set(center.x() + metres * x, center.y() + metres * y, center.z() + metres * z);
        axis.set(x, y, z);
        return axis;
    }
}
