package dev.colonnade.physics;

import dev.colonnade.collision.CollisionEndEmitter;
import dev.colonnade.collision.CollisionStartEmitter;
import dev.colonnade.ecs.Query;
import dev.colonnade.physics.body.FootingEditor;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.physics.body.OneWayLookup;
import dev.colonnade.physics.body.PushEditor;
import dev.colonnade.physics.body.StrideEditor;
import dev.colonnade.physics.internal.backend.PhysicsBackend;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/** The parts of one simulation's physics. It opens a solver only once there is a body or a collider. */
final class PhysicsWorld {
    private static final System.Logger LOG = System.getLogger(Physics.class.getName());

    private record Running(String build, Bodies bodies, Stepper stepper) {}

    final Simulation simulation;
    final Fixtures fixtures = new Fixtures();
    final Slots slots;
    final Contacts contacts;

    /** Keeps a query from a thread that is not the simulation's away from native memory that is changing. */
    private final Lock changing;

    private final PhysicsLimits limits;
    private final WorldOriginView origin;
    private final Columns columns;
    private final SpecCache specs;
    private final Census census;
    private final Joints joints;
    private @Nullable Running running;
    private @Nullable ContactReports reports;
    private boolean warnedOff;

    PhysicsWorld(Simulation simulation, PhysicsLimits limits, Lock changing) {
        this.simulation = simulation;
        this.limits = limits;
        this.changing = changing;
        slots = new Slots(simulation, limits.maxBodies());
        origin = simulation.resourceView(WorldOriginView.class);
        columns = new Columns(simulation);
        specs = new SpecCache(simulation, columns, fixtures);
        census = new Census(simulation, slots, specs);
        joints = new Joints(simulation, columns, slots);
        contacts = new Contacts(simulation, slots, fixtures);
    }

    @Nullable
    Solver solver() {
        return running == null ? null : running.bodies.solver;
    }

    /** Null unless some body has been awake in this step. */
    @Nullable
    Outflow outflow() {
        return running == null ? null : running.stepper.outflow();
    }

    void place(StaticCollider collider) {
        if (fixtures.isEnabled()) {
            followOrigin();
            open().bodies.place(collider, fixtures.colliderCount());
        }
        fixtures.add(collider);
    }

    void author(AdoptedNode node, Shape shape) {
        fixtures.author(node, shape);
        specs.clear();
        census.forget();
    }

    void beforeStep() {
        if (running == null && !census.findsAny()) {
            return;
        }
        if (fixtures.isEnabled()) {
            Bodies bodies = open().bodies;
            followOrigin();
            try {
                census.reconcile(bodies);
                joints.reconcile(bodies);
            } catch (RuntimeException e) {
                joints.dropBodiless(bodies);
                throw e;
            }
        } else if (!warnedOff) {
            warnedOff = true;
            LOG.log(
                    System.Logger.Level.INFO,
                    "Physics is off in '%s', so its bodies and characters stand still. A level turns it on with 'physics: true'."
                            .formatted(simulation.name()));
        }
    }

    void followOrigin() {
        if (running != null && running.bodies.follow(origin)) {
            joints.assume(joints.applied());
        }
    }

    void step(
            GravityView gravity,
            PushEditor pushes,
            StrideEditor stride,
            FootingEditor footing,
            Query platforms,
            OneWayLookup oneWay,
            float seconds) {
        if (running == null) {
            return;
        }
        changing.lock();
        try {
            running.stepper.takeIn(pushes, seconds);
            joints.dropDead(running.bodies);
            running.stepper.markOneWay(platforms, oneWay);
            running.stepper.step(gravity, stride, footing, seconds);
        } finally {
            changing.unlock();
        }
    }

    void finish(
            PositionEditor position,
            RotationEditor rotation,
            MovementEditor movement,
            CollisionStartEmitter starts,
            CollisionEndEmitter ends) {
        if (reports == null) {
            reports = new ContactReports(simulation, starts, ends);
        }
        if (running == null) {
            contacts.update(null, reports, 0, 0);
        } else {
            running.stepper.finish(position, rotation, movement, contacts, reports);
        }
    }

    @Nullable
    PhysicsCheckpoint checkpoint() {
        if (running == null) {
            return fixtures.freeze().equals(Fixtures.Frozen.NONE)
                    ? null
                    : new PhysicsCheckpoint(fixtures.freeze(), null);
        }
        var solved = new PhysicsCheckpoint.Solved(
                stampOf(running.build),
                running.bodies.origin(),
                running.stepper.gravity(),
                SlotImage.of(slots),
                joints.applied(),
                running.bodies.solver.save());
        return new PhysicsCheckpoint(fixtures.freeze(), solved);
    }

    @Nullable
    PhysicsCheckpoint read(ByteBuffer in) {
        return fixtures.isEnabled()
                ? CheckpointBytes.read(
                        in, fixtures.freeze(), () -> stampOf(backend().build()))
                : null;
    }

    void resume(@Nullable PhysicsCheckpoint checkpoint) {
        if (checkpoint != null && fixtures.restore(checkpoint.fixtures())) {
            specs.clear();
        }
        PhysicsCheckpoint.Solved solved = checkpoint == null ? null : checkpoint.solved();
        if (solved == null || !resume(solved)) {
            rebuild();
        }
    }

    /** Starts afresh. The entities get their bodies before the next step, from their columns. */
    void rebuild() {
        close();
        if (fixtures.isEnabled() && fixtures.colliderCount() > 0) {
            Bodies bodies = open().bodies;
            for (int index = 0; index < fixtures.colliderCount(); index++) {
                bodies.place(fixtures.collider(index), index);
            }
        }
    }

    void close() {
        if (running != null) {
            running.bodies.solver.close();
            running = null;
        }
        slots.freeAll();
        census.forget();
        contacts.forgetSlots();
        joints.assume(List.of());
    }

    private boolean resume(PhysicsCheckpoint.Solved solved) {
        Running now = open();
        if (!solved.stamp().equals(stampOf(now.build))
                || !now.bodies.solver.restore(solved.slots().specs(), solved.joints(), solved.state())) {
            return false;
        }
        solved.slots().restore(slots);
        now.bodies.assume(solved.origin());
        now.stepper.assume(solved.gravity());
        joints.assume(solved.joints());
        census.forget();
        return true;
    }

    private Running open() {
        if (running == null) {

            PhysicsBackend backend = backend();
            Solver solver = backend.open(
                    limits.maxBodies(),
                    limits.maxPairs(),
                    limits.maxContacts(),
                    simulation.service(EngineAccess.class).nativeThreads());
            Bodies bodies = new Bodies(solver, slots, columns, fixtures, origin.get());
            running = new Running(backend.build(), bodies, new Stepper(simulation, bodies, columns));
        }
        return running;
    }

    /** A solver's state fits only the same library with the same room. */
    private String stampOf(String build) {
        return "%s, %s bodies, %s pairs, %s contacts"
                .formatted(build, limits.maxBodies(), limits.maxPairs(), limits.maxContacts());
    }

    private static PhysicsBackend backend() {
        return ServiceLoader.load(PhysicsBackend.class)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "There is no physics library on the class path. Add the dependency colonnade-physics-native."));
    }
}
