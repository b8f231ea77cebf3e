package dev.colonnade.navigation.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.navigation.PathFinder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.agrona.collections.LongArrayQueue;
import org.jspecify.annotations.Nullable;

/** Each entity's way, and the queue of those that wait for the one search. */
public final class PathQueue implements PathFinder {

    private final Host host;
    private final CostGrid grid;
    private final PathSearch search;
    private final LongArrayQueue waiting = new LongArrayQueue();

    /** By the slots of their entities. */
    private @Nullable Way[] ways = {};

    /** Whose search is under way. */
    private long current = Entities.NONE;

    PathQueue(Host host, CostGrid grid) {
        this.host = host;
        this.grid = grid;
        search = new PathSearch(grid);
    }

    @Override
    public void request(long entity, float fromX, float fromZ, float toX, float toZ) {
        request(entity, fromX, fromZ, grid.cellAt(toX, toZ));
    }

    @Override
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

    @Override
    public void forget(long entity) {
        Way way = find(entity);
        if (way != null) {
            host.change();
            way.reset(Entities.NONE);
            current = current == entity ? Entities.NONE : current;
        }
    }

    @Override
    public Result result(long entity) {
        Way way = find(entity);
        return way == null ? Result.NONE : way.result;
    }

    @Override
    public float distance(long entity) {
        Way way = find(entity);
        return way == null || way.result != Result.FOUND
                ? Float.POSITIVE_INFINITY
                : way.cost * grid.cellSize() / Wavefront.PLAIN_MOVE;
    }

    @Override
    public int cornerCount(long entity) {
        Way way = find(entity);
        return way == null ? 0 : way.corners.size() - way.next;
    }

    @Override
    public float cornerX(long entity, int corner) {
        return grid.cellX(corner(entity, corner));
    }

    @Override
    public float cornerZ(long entity, int corner) {
        return grid.cellZ(corner(entity, corner));
    }

    @Override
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
        } else if (look && current != entity && !grid.canPass(x, z, grid.cellX(corner), grid.cellZ(corner))) {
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
        way.version = way.from == CostGrid.OUTSIDE ? 0 : grid.version();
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
