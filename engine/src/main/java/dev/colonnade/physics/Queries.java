package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.physics.internal.backend.SolverHit;
import dev.colonnade.physics.internal.backend.SolverRay;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Checks a query, puts it to the solver, and says whose the hits are. Many threads may use it at once. */
final class Queries {
    private final Lock reading;

    @SuppressWarnings("NullAway.Init") // The simulation opens physics before anyone can ask it.
    private PhysicsWorld world;

    Queries(Lock reading) {
        this.reading = reading;
    }

    void open(PhysicsWorld opened) {
        world = opened;
    }

    /** What was hit, or null. */
    @Nullable
    Slot castNearest(SolverRay ray, IntPredicate accepts) {
        reading.lock();
        try {
            Solver solver = world.solver();
            if (solver == null) {
                return null;
            }
            solver.castNearest(ray, accepts);
            return ray.slot < 0 ? null : slot(ray.slot);
        } finally {
            reading.unlock();
        }
    }

    List<Hit> castRay(Position origin, Vector3 direction, float distance, QueryFilter filter, int limit) {
        Ranges.checkPlace("A ray's origin", origin.x(), origin.y(), origin.z());
        Vector3 reach = reach(direction, distance);
        return ask(distance, solver -> solver.castRay(origin, reach, accepting(filter), limit));
    }

    List<Hit> castShape(Part start, Vector3 direction, float distance, QueryFilter filter) {
        Vector3 reach = reach(direction, distance);
        return ask(distance, solver -> solver.castShape(solid(start), reach, accepting(filter), 1));
    }

    List<Hit> overlap(Part part, QueryFilter filter) {
        return ask(0, solver -> solver.overlap(solid(part), accepting(filter))).stream()
                .sorted(Comparator.comparingLong(
                        hit -> hit.entity() == Entities.NONE ? Long.MAX_VALUE : world.simulation.serial(hit.entity())))
                .toList();
    }

    boolean isAwake(long entity) {
        reading.lock();
        try {
            Solver solver = world.solver();
            Slot slot = world.slots.of(entity);
            return solver != null && slot != null && solver.isAwake(slot.index);
        } finally {
            reading.unlock();
        }
    }

    private List<Hit> ask(float distance, Function<Solver, List<SolverHit>> question) {
        reading.lock();
        try {
            Solver solver = world.solver();
            List<SolverHit> hits = solver == null ? List.of() : question.apply(solver);
            return hits.stream().map(hit -> hitOf(hit, distance)).toList();
        } finally {
            reading.unlock();
        }
    }

    private IntPredicate accepting(QueryFilter filter) {
        return index -> passes(slot(index), filter.mask(), filter.includesSensors(), filter.ignored());
    }

    Slot slot(int index) {
        return world.slots.get(index);
    }

    boolean passes(Slot slot, int mask, boolean sensors, long ignored) {
        BodySpec spec = slot.spec();
        return (mask >> spec.collision().collisionLayer() & 1) != 0
                && (sensors || !spec.sensor())
                && (!slot.isEntity() || (slot.owner != ignored && world.simulation.isAlive(slot.owner)));
    }

    @Nullable
    StaticCollider colliderOf(Slot slot) {
        return slot.isEntity() ? null : world.fixtures.collider(slot.collider);
    }

    private Hit hitOf(SolverHit hit, float distance) {
        Slot slot = world.slots.get(hit.slot());
        return new Hit(
                slot.owner,
                Optional.ofNullable(colliderOf(slot)),
                hit.point(),
                hit.normal(),
                hit.fraction() * distance);
    }

    private static Part solid(Part part) {
        return new Part(part.name(), part.shape().solid(), part.position(), part.rotation());
    }

    private static Vector3 reach(Vector3 direction, float distance) {
        double x = direction.x();
        double y = direction.y();
        double z = direction.z();
        double factor = stretch(x, y, z, distance);
        return new Vector3((float) (x * factor), (float) (y * factor), (float) (z * factor));
    }

    /** The factor that makes a direction as long as the distance. */
    static double stretch(double x, double y, double z, float distance) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException("A cast's direction must be finite and not zero, not "
                    + new Vector3((float) x, (float) y, (float) z));
        } else if (!(distance >= 0 && distance <= Shape.MAX_SIZE)) {
            throw new IllegalArgumentException("A cast's distance must be from 0 to 1,000,000 m, not " + distance);
        }
        return distance / length;
    }
}
