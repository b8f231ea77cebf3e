package dev.colonnade.physics;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins a {@link PhysicsWorld} to its simulation's steps and snapshots, and keeps queries from it while it changes. */
final class PhysicsService implements Physics, SimulationService, Checkpointed {
    private final PhysicsLimits limits;
    private final ReadWriteLock lock = new StampedLock().asReadWriteLock();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private PhysicsWorld world;

    private final Queries queries = new Queries(lock.readLock());

    PhysicsService(PhysicsLimits limits) {
        this.limits = limits;
    }

    @Override
    public Optional<Hit> raycast(Position origin, Vector3 direction, float maxDistance, QueryFilter filter) {
        return queries.castRay(origin, direction, maxDistance, filter, 1).stream()
                .findFirst();
    }

    @Override
    public List<Hit> raycastAll(Position origin, Vector3 direction, float maxDistance, QueryFilter filter) {
        return queries.castRay(origin, direction, maxDistance, filter, Integer.MAX_VALUE);
    }

    @Override
    public RayProbe newProbe() {
        return new RayProbe(queries);
    }

    @Override
    public Optional<Hit> shapeCast(Part start, Vector3 direction, float maxDistance, QueryFilter filter) {
        return queries.castShape(start, direction, maxDistance, filter).stream().findFirst();
    }

    @Override
    public List<Hit> overlap(Part part, QueryFilter filter) {
        return queries.overlap(part, filter);
    }

    @Override
    public boolean areTouching(long entity, long other) {
        lock.readLock().lock();
        try {
            return world.contacts.areTouching(entity, other);
        } finally {
            lock.readLock().unlock();
        }
    }

    @Override
    public boolean isAwake(long entity) {
        return queries.isAwake(entity);
    }

    @Override
    public Optional<Part> colliderOf(long entity) {
        return Optional.ofNullable(world.slots.of(entity)).map(slot -> {
            BodyState at = slot.world;
            Rotation turn = slot.spec().isCharacter() ? Rotation.DEFAULTS : new Rotation(at.qx, at.qy, at.qz, at.qw);
            return new Part("", slot.spec().shape(), new Position(at.x, at.y, at.z), turn);
        });
    }

    @Override
    public int bodyCount() {
        return world.slots.count();
    }

    @Override
    public void place(StaticCollider collider) {
        change(() -> world.place(collider));
    }

    @Override
    public List<StaticCollider> colliders() {
        return world.fixtures.freeze().colliders();
    }

    @Override
    public void setAuthoredShape(AdoptedNode node, Shape shape) {
        change(() -> world.author(node, shape));
    }

    @Override
    public void setEnabled(boolean enabled) {
        if (enabled != isEnabled()) {
            change(() -> {
                world.fixtures.setEnabled(enabled);
                world.rebuild();
            });
        }
    }

    @Override
    public boolean isEnabled() {
        return world.fixtures.isEnabled();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        world = new PhysicsWorld(simulation, limits, lock.writeLock());
        queries.open(world);
    }

    @Override
    public void beforeStep() {
        locked(PhysicsWorld::beforeStep);
    }

    @Override
    public void settle() {
        locked(PhysicsWorld::followOrigin);
    }

    @Override
    public void close() {
        locked(PhysicsWorld::close);
    }

    @Override
    public String savedName() {
        return "Physics";
    }

    @Override
    public int snapshotBytes() {
        return world.contacts.sizeBytes();
    }

    @Override
    public void save(ByteBuffer out) {
        world.contacts.save(out);
    }

    @Override
    public void restore(ByteBuffer in) {
        world.contacts.restore(in);
    }

    @Override
    public @Nullable Checkpoint checkpoint() {
        return world.checkpoint();
    }

    @Override
    public @Nullable Checkpoint readCheckpoint(ByteBuffer in) {
        return world.read(in);
    }

    @Override
    public void resume(@Nullable Checkpoint checkpoint) {
        locked(resumed -> resumed.resume((PhysicsCheckpoint) checkpoint));
    }

    /** Systems take the public type, since that is what orders them against a game's. */
    static PhysicsWorld worldOf(Physics service) {
        return ((PhysicsService) service).world;
    }

    private void change(Runnable change) {
        // This write throws inside a step or on another thread, and makes a history take a keyframe.
        world.simulation.setResource(world.simulation.resource(Gravity.class));
        locked(_ -> change.run());
    }

    private void locked(Consumer<PhysicsWorld> action) {
        lock.writeLock().lock();
        try {
            action.accept(world);
        } finally {
            lock.writeLock().unlock();
        }
    }
}
