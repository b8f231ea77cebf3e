package dev.colonnade.navigation;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.agrona.collections.LongArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a path for each entity that asks, one at a time and in the order of asking. An entity keeps its old path until the new
 * one is whole. A path is a list of corners in the middles of cells, of which the last is in the goal's.
 */
public final class PathFinder {
    /** The last whole answer for an entity. */
    public enum Result {
        /** It has not asked, or its first search has not ended. */
        NONE,
        FOUND,
        /** The goal is blocked, outside the grid, or walled off. */
        NO_WAY
    }

    private final Host host;
    private final NavigationGrid grid;
    private final PathSearch search;
    private final LongArrayQueue waiting = new LongArrayQueue();

    /** By the slots of their entities. */
    private @Nullable Way[] ways = {};

    /** Whose search is under way. */
    private long current = Entities.NONE;

    PathFinder(Host host, NavigationGrid grid) {
        this.host = host;
        this.grid = grid;
        search = new PathSearch(grid);
    }

    /**
     * Asks for a path, unless the entity has one to that cell and the grid has not changed since. So call it in each step for as
     * long as the path should be kept up to date. A start that is blocked is moved to open ground nearby.
     *
     * @throws IllegalStateException if no grid has been laid
     */
    public void request(long entity, float fromX, float fromZ, float toX, float toZ) {
        request(entity, fromX, fromZ, grid.cellAt(toX, toZ));
    }

    /** The same for a goal that may stray into a wall or off the grid, and is then moved to open ground nearby too. */
    public void requestNear(long entity, float fromX, float fromZ, float toX, float toZ) {
        request(entity, fromX, fromZ, grid.openCellNear(toX, toZ));
    }

    private void request(long entity, float fromX, float fromZ, int to) {
        grid.checkLaid();
        Way way = claim(entity);
        host.change();
        way.from = grid.openCellNear(fromX, fromZ);
        way.to = to;
        if (!way.queued && (way.to != way.searchedTo || way.version != grid.version())) {
            way.queued = true;
            waiting.addLong(entity);
        }
    }

    /** Drops an entity's path and request. Despawning it does too. */
    public void forget(long entity) {
        Way way = find(entity);
        if (way != null) {
            host.change();
            way.reset(Entities.NONE);
            current = current == entity ? Entities.NONE : current;
        }
    }

    public Result result(long entity) {
        Way way = find(entity);
        return way == null ? Result.NONE : way.result;
    }

    /** The cost of the whole path before it was straightened, as metres of plain ground. It is infinite if there is none. */
    public float distance(long entity) {
        Way way = find(entity);
        return way == null || way.result != Result.FOUND
                ? Float.POSITIVE_INFINITY
                : way.cost * grid.cellSize() / Wavefront.PLAIN_MOVE;
    }

    /** How many corners lie ahead. It is at least 1 if a path was found. */
    public int cornerCount(long entity) {
        Way way = find(entity);
        return way == null ? 0 : way.corners.size() - way.next;
    }

    /** Corners count from the next one, which is 0. */
    public float cornerX(long entity, int corner) {
        return grid.cellX(corner(entity, corner));
    }

    public float cornerZ(long entity, int corner) {
        return grid.cellZ(corner(entity, corner));
    }

    /**
     * Tells where an entity has got to, and drops the next corner if it is in that one's cell.
     *
     * @param look whether also to drop a corner that it can cut, and to let the next request search again if it has lost sight
     *     of the next one. That costs a walk along both lines.
     */
    public void advance(long entity, float x, float z, boolean look) {
        Way way = find(entity);
        if (way == null || way.result != Result.FOUND) {
            return;
        }
        host.change();
        int corner = way.corners.get(way.next);
        boolean more = way.next + 1 < way.corners.size();
        if (more && (grid.cellAt(x, z) == corner || (look && canCut(x, z, corner, way.corners.get(way.next + 1))))) {
            way.next++;
        } else if (look && current != entity && !grid.lets(x, z, grid.cellX(corner), grid.cellZ(corner))) {
            way.version = 0;
        }
    }

    void clear() {
        for (Way way : ways) {
            if (way != null) {
                way.reset(Entities.NONE);
            }
        }
        waiting.clear();
        current = Entities.NONE;
    }

    void work(int budget) {
        int left = budget;
        while (left > 0) {
            Way way = find(current);
            if (way == null) {
                current = Entities.NONE;
                if (waiting.isEmpty()) {
                    return;
                }
                left--;
                way = find(waiting.pollLong());
                if (way == null || !way.queued) {
                    continue;
                }
                start(way);
            }
            left = search.work(left);
            if (search.isDone()) {
                search.answer(way);
                current = Entities.NONE;
            }
        }
    }

    long sizeBytes() {
        long bytes = Integer.BYTES + Long.BYTES * (2L + waiting.size());
        for (Way way : ways) {
            bytes += way != null && isLive(way) ? Long.BYTES + way.sizeBytes() : 0;
        }
        return bytes + (current == Entities.NONE ? 0 : search.sizeBytes());
    }

    void save(ByteBuffer out) {
        for (Way way : ways) {
            if (way != null && isLive(way)) {
                way.save(out.putLong(way.entity));
            }
        }
        out.putLong(Entities.NONE).putInt(waiting.size());
        // Going round the queue once needs no iterator.
        for (int left = waiting.size(); left > 0; left--) {
            out.putLong(waiting.peekLong());
            waiting.addLong(waiting.pollLong());
        }
        out.putLong(current);
        if (current != Entities.NONE) {
            search.save(out);
        }
    }

    void restore(ByteBuffer in) {
        clear();
        for (long entity = in.getLong(); entity != Entities.NONE; entity = in.getLong()) {
            // A migration may have dropped the entity.
            Way way = host.entities().isAlive(entity) ? claim(entity) : new Way();
            way.restore(in, grid.costs().length - 1);
        }
        for (int left = Saved.count(in, Long.BYTES, "number of requests"); left > 0; left--) {
            waiting.addLong(Math.max(Entities.NONE, in.getLong()));
        }
        current = in.getLong();
        if (current != Entities.NONE) {
            search.restore(in);
        }
    }

    private void start(Way way) {
        current = way.entity;
        way.queued = false;
        way.searchedTo = way.to;
        // One that is nowhere near open ground is asked about again, as it may be put back without the grid changing.
        way.version = way.from == NavigationGrid.OUTSIDE ? 0 : grid.version();
        search.start(way.from, way.to);
    }

    private boolean canCut(float x, float z, int corner, int after) {
        int cheapest = Math.min(grid.costAt(x, z), Math.min(grid.costs()[corner], grid.costs()[after]));
        return grid.isClear(x, z, grid.cellX(after), grid.cellZ(after), cheapest);
    }

    private int corner(long entity, int corner) {
        Objects.checkIndex(corner, cornerCount(entity));
        Way way = requireNonNull(find(entity));
        return way.corners.get(way.next + corner);
    }

    private boolean isLive(Way way) {
        return host.entities().isAlive(way.entity);
    }

    private @Nullable Way find(long entity) {
        int slot = host.entities().isAlive(entity) ? host.entities().slotOf(entity) : ways.length;
        Way way = slot < ways.length ? ways[slot] : null;
        return way != null && way.entity == entity ? way : null;
    }

    private Way claim(long entity) {
        int slot = host.entities().slotOf(entity);
        if (slot >= ways.length) {
            ways = Arrays.copyOf(ways, 2 * slot + 16);
        }
        Way way = ways[slot];
        if (way == null) {
            way = new Way();
            ways[slot] = way;
        }
        if (way.entity != entity) {
            way.reset(entity);
        }
        return way;
    }
}
