package dev.colonnade.spatial;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.WorldTransforms;
import java.util.Arrays;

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
public final class Search implements AutoCloseable {
    private final SceneCopies<Positions> scene;
    private final Spares<Search> home;
    private final EntityFilter filter;
    private final RangeScan range = new RangeScan();
    private final NearestScan nearest;
    private final Found found = new Found();
    private boolean open;

    Search(SceneCopies<Positions> scene, Spares<Search> home) {
        this.scene = scene;
        this.home = home;
        filter = new EntityFilter(scene);
        nearest = new NearestScan(filter);
    }

    /** From now on, finds only entities that have this tag, as well as any named before. */
    public Search tagged(String tag) {
        checkOpen();
        filter.requireTag(tag);
        return this;
    }

    /** From now on, finds only entities of this entity class or one that extends it. */
    public Search ofClass(Class<?> entityClass) {
        checkOpen();
        filter.requireClass(entityClass);
        return this;
    }

    /** From now on, leaves out this entity: usually the one that asks. */
    public Search excluding(long entity) {
        checkOpen();
        filter.exclude(entity);
        return this;
    }

    /** Lists the entities in a sphere. The order is arbitrary, but the same in every run. */
    public Search within(float x, float y, float z, float radius) {
        checkDistance(radius);
        Grids grids = begin();
        if (Positions.isFinite(x, y, z)) {
            range.setSphere(x, y, z, radius);
            range.run(grids, filter, found);
        }
        return this;
    }

    public Search within(PositionView center, float radius) {
        return within(center.x(), center.y(), center.z(), radius);
    }

    /**
     * Lists the entities in the axis-aligned box between two opposite corners, which may be infinite. The order is
     * arbitrary, but the same in every run.
     */
    public Search inBox(float x1, float y1, float z1, float x2, float y2, float z2) {
        Grids grids = begin();
        range.setBox(
                Math.min(x1, x2),
                Math.min(y1, y2),
                Math.min(z1, z2),
                Math.max(x1, x2),
                Math.max(y1, y2),
                Math.max(z1, z2));
        range.run(grids, filter, found);
        return this;
    }

    /** Lists up to {@code count} entities within a radius, nearest first. At equal distances the older comes first. */
    public Search nearest(int count, float x, float y, float z, float radius) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot find the nearest " + count + " entities");
        }
        checkDistance(radius);
        Grids grids = begin();
        if (Positions.isFinite(x, y, z)) {
            nearest.setPlace(x, y, z);
            nearest.run(grids, radius, count, found);
        }
        return this;
    }

    public Search nearest(int count, PositionView place, float radius) {
        return nearest(count, place.x(), place.y(), place.z(), radius);
    }

    /** Lists the one nearest entity within a radius and returns it, or {@link Entities#NONE}. */
    public long nearest(float x, float y, float z, float radius) {
        return nearest(1, x, y, z, radius).isEmpty() ? Entities.NONE : entity(0);
    }

    public long nearest(PositionView place, float radius) {
        return nearest(place.x(), place.y(), place.z(), radius);
    }

    public int size() {
        checkOpen();
        return found.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public long entity(int index) {
        checkOpen();
        return found.entity(index);
    }

    /** With {@link #y} and {@link #z}, the world position at which an entity was found. */
    public float x(int index) {
        checkOpen();
        return found.coordinate(index, 0);
    }

    public float y(int index) {
        checkOpen();
        return found.coordinate(index, 1);
    }

    public float z(int index) {
        checkOpen();
        return found.coordinate(index, 2);
    }

    /** The square of an entity's distance from the place that was asked about, which for a box is zero. */
    public float distanceSquared(int index) {
        checkOpen();
        return found.distanceSquared(index);
    }

    /** A new array of the listed entities. */
    public long[] toArray() {
        long[] entities = new long[size()];
        Arrays.setAll(entities, found::entity);
        return entities;
    }

    @Override
    public void close() {
        if (open) {
            open = false;
            filter.clear();
            found.reset(0);
            home.giveBack(this);
        }
    }

    Search open() {
        open = true;
        return this;
    }

    private Grids begin() {
        checkOpen();
        found.reset(0);
        return scene.current().grids(scene.simulation());
    }

    private void checkOpen() {
        if (!open) {
            throw new IllegalStateException("This search is closed. Read it inside its try block, or keep toArray().");
        }
    }

    private static void checkDistance(float radius) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("A search's radius must be zero or more, not " + radius);
        }
    }
}
