package dev.colonnade.spatial;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.WorldTransforms;

/**
 * Asks a {@link SpatialIndex}, and holds the answer as a list. Narrow it, ask, read, and close it:
 *
 * {@snippet :
 * try (Search near = index.search().excluding(self).within(position, 5)) {
 *     for (int i = 0; i < near.size(); i++) {
 *         health.addToPoints(near.entity(i), -10);
 *     }
 * }
 * }
 *
 * <p>It can be asked again, which replaces the answer and keeps the filters. Any number can be open at once, and none
 * disturbs another. Searches that are closed make no garbage. Use one only on the thread that started it, and not after
 * closing it.
 *
 * <p>Distances are in metres, and a limit is included and may be infinite. One that is negative or NaN throws {@link
 * IllegalArgumentException}. Places are in the world, and nothing is near one that is not finite. A child's {@link Position}
 * is relative to its parent, so take its place from {@link WorldTransforms#position}.
 */
public interface Search extends AutoCloseable {

    /** From now on, finds only entities that have this tag, as well as any named before. */
    Search tagged(String tag);

    /** From now on, finds only entities of this entity class or one that extends it. */
    Search ofClass(Class<?> entityClass);

    /** From now on, leaves out this entity: usually the one that asks. */
    Search excluding(long entity);

    /** Lists the entities in a sphere. The order is arbitrary, but the same in every run. */
    Search within(float x, float y, float z, float radius);

    Search within(PositionView center, float radius);

    /**
     * Lists the entities in the axis-aligned box between two opposite corners, which may be infinite. The order is
     * arbitrary, but the same in every run.
     */
    Search inBox(float x1, float y1, float z1, float x2, float y2, float z2);

    /** Lists up to {@code count} entities within a radius, nearest first. At equal distances the older comes first. */
    Search nearest(int count, float x, float y, float z, float radius);

    Search nearest(int count, PositionView place, float radius);

    /** Lists the one nearest entity within a radius and returns it, or {@link Entities#NONE}. */
    long nearest(float x, float y, float z, float radius);

    long nearest(PositionView place, float radius);

    int size();

    boolean isEmpty();

    long entity(int index);

    /** With {@link #y} and {@link #z}, the world position at which an entity was found. */
    float x(int index);

    float y(int index);

    float z(int index);

    /** The square of an entity's distance from the place that was asked about, which for a box is zero. */
    float distanceSquared(int index);

    /** A new array of the listed entities. */
    long[] toArray();

    @Override
    void close();
}
