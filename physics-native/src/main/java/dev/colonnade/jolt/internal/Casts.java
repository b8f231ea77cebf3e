package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.AllHitCastRayCollector;
import com.github.stephengold.joltjni.AllHitCastShapeCollector;
import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.RayCastSettings;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import dev.colonnade.physics.internal.backend.SolverHit;
import dev.colonnade.physics.internal.backend.SolverRay;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.agrona.collections.IntHashSet;

/**
 * Rays, shape casts and overlaps. Jolt finds hits in no fixed order and would break a tie by it, so each collects them all
 * and sorts. They share nothing that they change. The binding's shorter overloads would leak a filter on each call.
 */
final class Casts {
    private static final Vec3 UNSCALED = new Vec3(1, 1, 1);

    /** A hit that is worked out only if it is wanted. */
    private record Found(int slot, float fraction, float depth, Supplier<SolverHit> hit) {}

    private static final Comparator<Found> ORDER = Comparator.comparingDouble(Found::fraction)
            .thenComparingInt(Found::slot)
            .thenComparingDouble(found -> -found.depth);

    private final World world;
    private final ObjectLayerFilter anyLayer;
    private final NarrowPhaseQuery query;
    private final BodySlots slots;
    private final NearestRay nearest;
    private final RayCastSettings raySettings;
    private final ShapeCastSettings castSettings;
    private final CollideShapeSettings overlapSettings;

    Casts(World world, BodySlots slots) {
        this.world = world;
        this.slots = slots;
        anyLayer = world.owned.add(new ObjectLayerFilter());
        query = world.system.getNarrowPhaseQueryNoLock();
        nearest = world.owned.add(new NearestRay(world, slots));
        raySettings = world.owned.add(new RayCastSettings());
        castSettings = world.owned.add(new ShapeCastSettings());
        overlapSettings = world.owned.add(new CollideShapeSettings());
        overlapSettings.setBackFaceMode(EBackFaceMode.CollideWithBackFaces);
    }

    List<SolverHit> ray(Position origin, Vector3 reach, IntPredicate accepts, int limit) {
        try (var ray = new RRayCast(Vectors.place(origin), Vectors.vec(reach));
                var hits = new AllHitCastRayCollector()) {
            query.castRay(ray, raySettings, hits, world.anyTree, anyLayer, world.anyBody, world.anyShape);
            return first(limit, accepts, hits.getHits().stream().map(hit -> {
                int slot = BodySlot.indexOf(hit.getBodyId());
                return new Found(slot, hit.getFraction(), 0, () -> describe(slot, ray, hit));
            }));
        }
    }

    void nearest(SolverRay ray, IntPredicate accepts) {
        nearest.cast(ray, accepts);
    }

    List<SolverHit> shape(Part start, Vector3 reach, IntPredicate accepts, int limit) {
        try (Owned owned = new Owned()) {
            RShapeCast cast = owned.add(castOf(start, reach, owned));
            var hits = owned.add(new AllHitCastShapeCollector());
            query.castShape(
                    cast,
                    castSettings,
                    Vectors.place(start.position()),
                    hits,
                    world.anyTree,
                    anyLayer,
                    world.anyBody,
                    world.anyShape);
            return first(limit, accepts, hits.getHits().stream().map(hit -> found(hit, hit.getFraction(), start)));
        }
    }

    List<SolverHit> overlap(Part part, IntPredicate accepts) {
        try (Owned owned = new Owned()) {
            // A cast works out where the centre of mass is.
            RShapeCast placed = owned.add(castOf(part, Vector3.ZERO, owned));
            RMat44 centerOfMass = owned.add(placed.getCenterOfMassStart());
            var hits = owned.add(new AllHitCollideShapeCollector());
            query.collideShape(
                    placed.getShape(),
                    UNSCALED,
                    centerOfMass,
                    overlapSettings,
                    Vectors.place(part.position()),
                    hits,
                    world.anyTree,
                    anyLayer,
                    world.anyBody,
                    world.anyShape);
            return first(Integer.MAX_VALUE, accepts, hits.getHits().stream().map(hit -> found(hit, 0, part)));
        }
    }

    private SolverHit describe(int slot, RRayCast ray, RayCastResult hit) {
        RVec3 point = ray.getPointOnRay(hit.getFraction());
        Vector3 normal = Vectors.against(ray.getDirection());
        if (hit.getFraction() > 0) {
            Vec3 surface = slots.get(slot).body.getWorldSpaceSurfaceNormal(hit.getSubShapeId2(), point);
            normal = new Vector3(surface.getX(), surface.getY(), surface.getZ());
        }
        return new SolverHit(slot, hit.getFraction(), new Position(point.x(), point.y(), point.z()), normal);
    }

    private static RShapeCast castOf(Part part, Vector3 reach, Owned owned) {
        RMat44 pose =
                owned.add(RMat44.sRotationTranslation(Vectors.quat(part.rotation()), Vectors.place(part.position())));
        return RShapeCast.sFromWorldTransform(
                owned.add(ShapeMaker.make(part.shape())), UNSCALED, pose, Vectors.vec(reach));
    }

    private static Found found(CollideShapeResult hit, float fraction, Part from) {
        int slot = BodySlot.indexOf(hit.getBodyId2());
        return new Found(slot, fraction, hit.getPenetrationDepth(), () -> {
            Position base = from.position();
            Vec3 offset = hit.getContactPointOn2();
            var point = new Position(base.x() + offset.getX(), base.y() + offset.getY(), base.z() + offset.getZ());
            return new SolverHit(slot, fraction, point, Vectors.against(hit.getPenetrationAxis()));
        });
    }

    /** The sort is stable, and the order of the hits on one body is fixed. */
    private static List<SolverHit> first(int limit, IntPredicate accepts, Stream<Found> all) {
        IntHashSet seen = new IntHashSet();
        return all.filter(found -> accepts.test(found.slot))
                .sorted(ORDER)
                .filter(found -> seen.add(found.slot))
                .limit(limit)
                .map(found -> found.hit.get())
                .toList();
    }
}
