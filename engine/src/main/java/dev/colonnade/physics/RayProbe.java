package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.SolverRay;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A ray that is cast again and again, and makes no garbage. It finds the nearest solid surface that it meets from outside, so it
 * passes through sensors and whatever it starts in. {@link Physics#newProbe} makes one, for one thread at a time.
 *
 * {@snippet :
 * if (probe.from(x, y, z).cast(0, -1, 0, 10)) {
 *     float floor = y - probe.distance();
 * }
 * }
 */
public final class RayProbe {
    private final Queries queries;
    private final SolverRay ray = new SolverRay();
    private final IntPredicate accepts = this::accepts;
    private int mask = Collision.ALL_LAYERS;
    private long ignored = Entities.NONE;
    private boolean findsCharacters = true;
    private @Nullable LongPredicate wanted;
    private long entity = Entities.NONE;
    private @Nullable StaticCollider collider;
    private float distance;

    RayProbe(Queries queries) {
        this.queries = queries;
    }

    /** From now on it finds only these layers. */
    public RayProbe layers(int... layers) {
        mask = Collision.maskOf(layers);
        return this;
    }

    /** From now on it passes through this entity, in place of any other. */
    public RayProbe ignoring(long passed) {
        ignored = passed;
        return this;
    }

    public RayProbe ignoringCharacters() {
        findsCharacters = false;
        return this;
    }

    /** From now on it finds only what passes the test, in which a static collider is {@link Entities#NONE}. It must not throw. */
    public RayProbe finding(LongPredicate test) {
        wanted = test;
        return this;
    }

    /** Sets where it starts. */
    public RayProbe from(float x, float y, float z) {
        Ranges.checkPlace("A ray's origin", x, y, z);
        ray.origin.set(x, y, z);
        return this;
    }

    /** Casts it in a direction of any length, and returns whether it hit. The other methods then tell what. */
    public boolean cast(float x, float y, float z, float maxDistance) {
        double factor = Queries.stretch(x, y, z, maxDistance);
        ray.reach.set(x * factor, y * factor, z * factor);
        Slot hit = queries.castNearest(ray, accepts);
        entity = hit == null ? Entities.NONE : hit.owner;
        collider = hit == null ? null : queries.colliderOf(hit);
        distance = hit == null ? maxDistance : ray.fraction * maxDistance;
        return hit != null;
    }

    /** {@link Entities#NONE} for a static collider. */
    public long entity() {
        return entity;
    }

    /** Null for an entity. */
    public @Nullable StaticCollider collider() {
        return collider;
    }

    /** How far it went, which after a miss is all the way. */
    public float distance() {
        return distance;
    }

    /** Out of what was hit, and valid until the next cast. */
    public Vector3fc normal() {
        return ray.normal;
    }

    private boolean accepts(int index) {
        Slot slot = queries.slot(index);
        return queries.passes(slot, mask, false, ignored)
                && (findsCharacters || !slot.spec().isCharacter())
                && (wanted == null || wanted.test(slot.owner));
    }
}
