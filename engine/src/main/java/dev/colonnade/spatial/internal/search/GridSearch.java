package dev.colonnade.spatial.internal.search;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.PositionView;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.internal.copy.EntityFilter;
import dev.colonnade.spatial.internal.copy.SceneCopies;
import dev.colonnade.spatial.internal.copy.Spares;
import java.util.Arrays;

/** One thread's search of a {@link GridIndex}, which is reused once it is closed. */
public final class GridSearch implements Search {
    private final SceneCopies<Positions> scene;
    private final Spares<GridSearch> home;
    private final EntityFilter filter;
    private final RangeScan range = new RangeScan();
    private final NearestScan nearest;
    private final Found found = new Found();
    private boolean open;

    GridSearch(SceneCopies<Positions> scene, Spares<GridSearch> home) {
        this.scene = scene;
        this.home = home;
        filter = new EntityFilter(scene);
        nearest = new NearestScan(filter);
    }

    @Override
    public Search tagged(String tag) {
        checkOpen();
        filter.requireTag(tag);
        return this;
    }

    @Override
    public Search ofClass(Class<?> entityClass) {
        checkOpen();
        filter.requireClass(entityClass);
        return this;
    }

    @Override
    public Search excluding(long entity) {
        checkOpen();
        filter.exclude(entity);
        return this;
    }

    @Override
    public Search within(float x, float y, float z, float radius) {
        checkDistance(radius);
        Grids grids = begin();
        if (Positions.isFinite(x, y, z)) {
            range.setSphere(x, y, z, radius);
            range.run(grids, filter, found);
        }
        return this;
    }

    @Override
    public Search within(PositionView center, float radius) {
        return within(center.x(), center.y(), center.z(), radius);
    }

    @Override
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

    @Override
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

    @Override
    public Search nearest(int count, PositionView place, float radius) {
        return nearest(count, place.x(), place.y(), place.z(), radius);
    }

    @Override
    public long nearest(float x, float y, float z, float radius) {
        return nearest(1, x, y, z, radius).isEmpty() ? Entities.NONE : entity(0);
    }

    @Override
    public long nearest(PositionView place, float radius) {
        return nearest(place.x(), place.y(), place.z(), radius);
    }

    @Override
    public int size() {
        checkOpen();
        return found.size();
    }

    @Override
    public boolean isEmpty() {
        return size() == 0;
    }

    @Override
    public long entity(int index) {
        checkOpen();
        return found.entity(index);
    }

    @Override
    public float x(int index) {
        checkOpen();
        return found.coordinate(index, 0);
    }

    @Override
    public float y(int index) {
        checkOpen();
        return found.coordinate(index, 1);
    }

    @Override
    public float z(int index) {
        checkOpen();
        return found.coordinate(index, 2);
    }

    @Override
    public float distanceSquared(int index) {
        checkOpen();
        return found.distanceSquared(index);
    }

    @Override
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
