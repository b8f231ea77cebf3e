package dev.colonnade.benchmarks.contender;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MassProperties;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
import dev.colonnade.jolt.internal.JoltBackend;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.scene.Position;
import java.util.ArrayList;
import java.util.List;

/** The stacks in Jolt alone, with the engine's settings. A step is its update, and nothing is read back. */
public final class JoltStacks implements SlidingStacks {
    private static final int STILL = 0;
    private static final int MOVING = 1;
    private static final float ROUNDING_METRES = 0.02f;
    private static final float SLOP_METRES = 0.005f;

    private final List<JoltPhysicsObject> owned = new ArrayList<>();
    private final List<Body> boxes = new ArrayList<>();
    private final PhysicsSystem system;
    private final TempAllocator scratch;
    private final JobSystem jobs;

    public JoltStacks(int count, int threads) {
        // This loads the library.
        var _ = new JoltBackend().build();
        var trees = own(new MapObj2Bp(2, 2)).add(STILL, STILL).add(MOVING, MOVING);
        var treeFilter = own(new ObjVsBpFilter(2, 2)).disablePair(STILL, STILL);
        var pairFilter = own(new ObjVsObjFilter(2)).disablePair(STILL, STILL);
        PhysicsLimits limits = PhysicsLimits.DEFAULTS;
        system = own(new PhysicsSystem());
        system.init(limits.maxBodies(), 0, limits.maxPairs(), limits.maxContacts(), trees, treeFilter, pairFilter);
        PhysicsSettings solver = own(new PhysicsSettings());
        solver.setPenetrationSlop(SLOP_METRES);
        system.setPhysicsSettings(solver);
        scratch = own(new TempAllocatorImpl(256 << 20));
        jobs = own(new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, threads - 1));

        add(settings(FLOOR_SIDE_METRES / 2, 1)
                .setMotionType(EMotionType.Static)
                .setObjectLayer(STILL)
                .setFriction(0)
                .setPosition(0, -1, 0));
        BodyCreationSettings box = settings(0.5f, 0.5f)
                .setObjectLayer(MOVING)
                .setFriction(0.5f)
                .setLinearDamping(0)
                .setAngularDamping(0.1f)
                .setLinearVelocity(new Vec3(METRES_A_SECOND, 0, 0))
                .setOverrideMassProperties(EOverrideMassProperties.CalculateInertia)
                .setMassPropertiesOverride(own(new MassProperties()).setMass(1));
        for (int i = 0; i < count; i++) {
            Position at = SlidingStacks.startOf(i, count);
            boxes.add(add(box.setPosition(at.x(), at.y(), at.z())));
        }
        system.optimizeBroadPhase();
    }

    @Override
    public void step() {
        system.update(1f / 60, 1, scratch, jobs);
    }

    @Override
    public int awake() {
        return system.getNumActiveBodies(EBodyType.RigidBody);
    }

    @Override
    public Position positionOf(int box) {
        RVec3 at = boxes.get(box).getPosition();
        return new Position(at.x(), at.y(), at.z());
    }

    @Override
    public void close() {
        owned.reversed().forEach(JoltPhysicsObject::close);
    }

    private BodyCreationSettings settings(float halfSide, float halfHeight) {
        return own(new BodyCreationSettings())
                .setShape(new BoxShape(new Vec3(halfSide, halfHeight, halfSide), ROUNDING_METRES));
    }

    private Body add(BodyCreationSettings settings) {
        Body body = system.getBodyInterface().createBody(settings);
        system.getBodyInterface().addBody(body, EActivation.Activate);
        return body;
    }

    private <T extends JoltPhysicsObject> T own(T object) {
        owned.add(object);
        return object;
    }
}
