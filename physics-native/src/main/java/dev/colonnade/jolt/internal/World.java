package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import com.github.stephengold.joltjni.enumerate.EPhysicsUpdateError;

/** Jolt's system, with the allocator, the workers and the filters that it needs. */
final class World implements AutoCloseable {
    /** Jolt splits no step into more jobs that can run at once. */
    private static final int MAX_THREADS = 32;

    /** A step that needs more takes it from the heap. */
    private static final int SCRATCH_BYTES = 256 << 20;

    private static final int SCRATCH_BYTES_PER_CONTACT = 1024;

    /** Bodies that are added one by one form a chain in the broad phase, which each search then has to walk. */
    private static final int MAX_CHAIN = 64;

    /** How far a body may sink into what it rests on. Jolt's own 2 cm shows on anything small. */
    private static final float SLOP_METRES = 0.005f;

    final Owned owned = new Owned();
    final Layers layers;
    final PhysicsSystem system;
    final BodyInterface bodies;
    final TempAllocator scratch;
    final BroadPhaseLayerFilter anyTree = owned.add(new BroadPhaseLayerFilter());
    final BodyFilter anyBody = owned.add(new BodyFilter());
    final ShapeFilter anyShape = owned.add(new ShapeFilter());

    final OneWayBodies oneWay = new OneWayBodies();
    private final JobSystem jobs;
    private int chain;

    World(int maxBodies, int maxPairs, int maxContacts, int threads) {
        // The binding lists its systems in a map that is not thread-safe.
        synchronized (World.class) {
            system = new PhysicsSystem();
        }
        layers = new Layers(system, owned);
        owned.add(system);
        system.init(maxBodies, 0, maxPairs, maxContacts, layers.trees, layers.treeFilter, layers.pairFilter);
        PhysicsSettings settings = owned.add(new PhysicsSettings());
        settings.setPenetrationSlop(SLOP_METRES);
        system.setPhysicsSettings(settings);
        bodies = system.getBodyInterfaceNoLock();
        long needed = (long) SCRATCH_BYTES_PER_CONTACT * maxContacts + (16 << 20);
        scratch = owned.add(new TempAllocatorImplWithMallocFallback((int) Math.min(SCRATCH_BYTES, needed)));
        jobs = owned.add(new JobSystemThreadPool(
                Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, Math.min(threads, MAX_THREADS) - 1));
    }

    void noteAdded() {
        chain++;
    }

    /** Call it before a step or a run of searches. It changes no result. */
    void tidy() {
        if (chain > MAX_CHAIN) {
            chain = 0;
            system.optimizeBroadPhase();
        }
    }

    /** Returns the flags of {@link EPhysicsUpdateError}. */
    int update(float seconds) {
        tidy();
        // Steps rebuild the trees too, unless all are asleep.
        chain = isAnyAwake() ? 0 : chain;
        return system.update(seconds, 1, scratch, jobs);
    }

    boolean isAnyAwake() {
        return system.getNumActiveBodies(EBodyType.RigidBody) > 0;
    }

    @Override
    public void close() {
        owned.close();
    }
}
