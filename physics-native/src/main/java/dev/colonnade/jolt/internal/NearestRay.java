package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BroadPhaseCastResult;
import com.github.stephengold.joltjni.CustomCastRayCollector;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.RayCastSettings;
import dev.colonnade.physics.internal.backend.SolverRay;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.nio.FloatBuffer;
import java.util.function.IntPredicate;
import org.joml.Vector3f;

/** Casts a ray with no garbage, through the binding's hidden native methods: its public ones wrap each ray and hit in an object. */
final class NearestRay extends CustomCastRayCollector {
    private static final Getter BODY = Getter.of(BroadPhaseCastResult.class, "getBodyId", int.class);
    private static final Getter FRACTION = Getter.of(BroadPhaseCastResult.class, "getFraction", float.class);
    private static final Getter PART = Getter.of(RayCastResult.class, "getSubShapeId2", int.class);
    private static final MethodHandle CREATE = find(RRayCast.class, "createRRayCast", "(DDDFFF)J");
    private static final MethodHandle FREE = find(RRayCast.class, "free", "(J)V");
    private static final MethodHandle CAST = find(NarrowPhaseQuery.class, "castRay", "(JJJJJJJJ)V");
    private static final MethodHandle NORMAL =
            find(Body.class, "getWorldSpaceSurfaceNormal", "(JIDDDLjava/nio/FloatBuffer;)V");

    private final World world;
    private final BodySlots slots;
    private final NarrowPhaseQuery query;
    private final RayCastSettings settings;
    private final ObjectLayerFilter anyLayer;
    private final FloatBuffer normal = Jolt.newDirectFloatBuffer(3);
    private IntPredicate accepts = _ -> false;
    private int slot;
    private int part;
    private float fraction;

    NearestRay(World world, BodySlots slots) {
        this.world = world;
        this.slots = slots;
        query = world.system.getNarrowPhaseQueryNoLock();
        settings = world.owned.add(new RayCastSettings());
        anyLayer = world.owned.add(new ObjectLayerFilter());
    }

    synchronized void cast(SolverRay ray, IntPredicate accepted) {
        accepts = accepted;
        slot = -1;
        fraction = Float.POSITIVE_INFINITY;
        try {
            collect(ray.origin, ray.reach);
            ray.slot = slot;
            if (slot >= 0) {
                describe(ray);
            }
        } catch (Throwable e) {
            throw new LinkageError("Jolt failed to cast a ray", e);
        }
    }

    /** Hits come in no fixed order, so a tie goes to the lowest slot, and then to the lowest part. */
    @Override
    public void addHit(long address) {
        float at = FRACTION.floatAt(address);
        int hitSlot = BodySlot.indexOf(BODY.intAt(address));
        int hitPart = PART.intAt(address);
        boolean nearer = at != fraction ? at < fraction : hitSlot != slot ? hitSlot < slot : hitPart < part;
        if (at > 0 && nearer && accepts.test(hitSlot)) {
            fraction = at;
            slot = hitSlot;
            part = hitPart;
        }
    }

    private void collect(Vector3f from, Vector3f reach) throws Throwable {
        long made =
                (long) CREATE.invokeExact((double) from.x, (double) from.y, (double) from.z, reach.x, reach.y, reach.z);
        try {
            CAST.invokeExact(
                    query.va(),
                    made,
                    settings.va(),
                    va(),
                    world.anyTree.va(),
                    anyLayer.va(),
                    world.anyBody.va(),
                    world.anyShape.va());
        } finally {
            FREE.invokeExact(made);
        }
    }

    private void describe(SolverRay ray) throws Throwable {
        double x = ray.origin.x + fraction * ray.reach.x;
        double y = ray.origin.y + fraction * ray.reach.y;
        double z = ray.origin.z + fraction * ray.reach.z;
        NORMAL.invokeExact(slots.get(slot).body.va(), part, x, y, z, normal);
        ray.fraction = fraction;
        ray.normal.set(normal.get(0), normal.get(1), normal.get(2));
    }

    private static MethodHandle find(Class<?> owner, String name, String descriptor) {
        return Getter.hidden(owner, name, MethodType.fromMethodDescriptorString(descriptor, null));
    }
}
