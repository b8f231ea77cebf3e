package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.physics.backend.BodyState;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.OneWay;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.ShownCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's physics: its static colliders, and queries about what is where. Every simulation of an engine has it, and
 * it loads no native library until there is a body or a collider.
 *
 * <p>A behavior or system takes it as {@code @Reads}, and parallel systems may query it. It answers with the bodies where
 * physics last left them, and an entity has one from the step after its spawn. Places are measured from the
 * {@link WorldOrigin}, like those of entities. Queries make garbage, apart from a {@link RayProbe}'s.
 */
public final class Physics implements SimulationService, Checkpointed {
    private final PhysicsLimits limits;
    private final ReadWriteLock lock = new StampedLock().asReadWriteLock();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private PhysicsWorld world;

    private final Queries queries = new Queries(lock.readLock());

    private Physics(PhysicsLimits limits) {
        this.limits = limits;
    }

    /** A copy of a builder that has a {@link Scene}, with physics. An engine does this for its simulations. */
    public static SimulationBuilder addTo(SimulationBuilder simulation, PhysicsLimits limits) {
        return simulation
                .copy()
                .components(
                        Body.class,
                        Movement.class,
                        Push.class,
                        Collision.class,
                        ShownCollider.class,
                        Joint.class,
                        OneWay.class)
                .components(Intangible.class)
                .resource(Gravity.class)
                .systemsLast(PhysicsSystems.class)
                .ownService(Physics.class, () -> new Physics(limits));
    }

    /** The first thing that a ray hits. The direction may have any length. */
    public Optional<Hit> raycast(Position origin, Vector3 direction, float maxDistance, QueryFilter filter) {
        return queries.castRay(origin, direction, maxDistance, filter, 1).stream()
                .findFirst();
    }

    /** Each thing that a ray hits, the nearest first. */
    public List<Hit> raycastAll(Position origin, Vector3 direction, float maxDistance, QueryFilter filter) {
        return queries.castRay(origin, direction, maxDistance, filter, Integer.MAX_VALUE);
    }

    /** A ray to keep and cast often. A service may ask for one as it opens, before physics has. */
    public RayProbe newProbe() {
        return new RayProbe(queries);
    }

    /** The first thing that a shape hits as it moves. What it overlaps at the start counts only if it moves further in. */
    public Optional<Hit> shapeCast(Part start, Vector3 direction, float maxDistance, QueryFilter filter) {
        return queries.castShape(start, direction, maxDistance, filter).stream().findFirst();
    }

    /** What a shape overlaps: entities in spawn order, and then static colliders. */
    public List<Hit> overlap(Part part, QueryFilter filter) {
        return queries.overlap(part, filter);
    }

    /** Whether the entity has a body that is being simulated. One that has lain still for half a second falls asleep. */
    public boolean isAwake(long entity) {
        return queries.isAwake(entity);
    }

    /** The scaled shape of an entity's body or character, where physics has it. */
    public Optional<Part> colliderOf(long entity) {
        return Optional.ofNullable(world.slots.of(entity)).map(slot -> {
            BodyState at = slot.world;
            Rotation turn = slot.spec().isCharacter() ? Rotation.DEFAULTS : new Rotation(at.qx, at.qy, at.qz, at.qw);
            return new Part("", slot.spec().shape(), new Position(at.x, at.y, at.z), turn);
        });
    }

    /** The bodies, characters and static colliders that count against {@link PhysicsLimits#maxBodies}. */
    public int bodyCount() {
        return world.slots.count();
    }

    /**
     * Adds a static collider, between steps. A snapshot has the colliders, but a save does not, so place them before loading.
     *
     * @throws IllegalArgumentException if the shape has no extent, or there are too many bodies
     */
    public void place(StaticCollider collider) {
        change(() -> world.place(collider));
    }

    /** In the order in which they were placed. */
    public List<StaticCollider> colliders() {
        return world.fixtures.freeze().colliders();
    }

    /** Gives a node the shape for the {@link BodyShape#AUTHORED} body of the entity that adopts it, before that one's scale. */
    public void author(AdoptedNode node, Shape shape) {
        change(() -> world.author(node, shape));
    }

    /** While it is off, no body moves and queries find nothing. It starts on, and a level sets it from its file. */
    public void setEnabled(boolean enabled) {
        if (enabled != isEnabled()) {
            change(() -> {
                world.fixtures.setEnabled(enabled);
                world.rebuild();
            });
        }
    }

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

    PhysicsWorld world() {
        return world;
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
