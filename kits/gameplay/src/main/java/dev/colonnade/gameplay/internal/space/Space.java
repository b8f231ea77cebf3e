package dev.colonnade.gameplay.internal.space;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.RayProbe;
import java.util.function.LongPredicate;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A simulation's working room for one question at a time about an actor and another thing. It keeps nothing between them. */
public final class Space {
    /** How far from its origin an entity is still found by a search around a blow or a zone, in metres. */
    public static final float LARGEST = 4;

    /** A surface this near to the goal is the one that the goal lies on. */
    private static final float SLACK = 0.03f;

    public final Volume actor = new Volume();
    public final Volume other = new Volume();
    public final Vector3f from = new Vector3f();
    public final Vector3f to = new Vector3f();
    public final Vector3f direction = new Vector3f();
    public final Matrix4f matrix = new Matrix4f();

    private final LongPredicate isWall = this::isWall;
    private @Nullable RayProbe probe;
    private long first;
    private long second;

    /** Whether nothing solid but characters lies between the eyes of {@link #actor} and {@link #other}, which are these two. */
    public boolean sees(long seer, long seen, Physics physics) {
        other.nearest(actor.eye(from), to);
        float distance = Volume.distance(from, to) - SLACK;
        return !(distance > 0)
                || !probe(physics, seer, seen)
                        .from(from.x, from.y, from.z)
                        .cast(to.x - from.x, to.y - from.y, to.z - from.z, distance);
    }

    /** A ray that passes through characters and these two. */
    public RayProbe probe(Physics physics, long passed, long alsoPassed) {
        first = passed;
        second = alsoPassed;
        if (probe == null) {
            probe = physics.newProbe().ignoringCharacters().finding(isWall);
        }
        return probe;
    }

    private boolean isWall(long entity) {
        return entity == Entities.NONE || (entity != first && entity != second);
    }
}
