package dev.colonnade.navigation.internal;

import dev.colonnade.navigation.Direction;
import dev.colonnade.navigation.FlowFields;
import dev.colonnade.navigation.NavigationGrid;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** The flow fields, which share one wavefront and take turns with it. */
public final class FlowSearches implements FlowFields {

    private static final int NEAR_CELLS = 2;

    private final Host host;
    private final CostGrid grid;
    private final Wavefront wave;
    private final FlowField[] fields =
            Stream.generate(FlowField::new).limit(MAX_FIELDS).toArray(FlowField[]::new);

    /** The field that is being worked out, or that was last. */
    private int turn;

    private boolean searching;

    FlowSearches(Host host, CostGrid grid) {
        this.host = host;
        this.grid = grid;
        wave = new Wavefront(grid);
    }

    @Override
    public void leadTo(int field, float x, float z) {
        leadTo(field, x, z, x, z);
    }

    @Override
    public void leadTo(int field, float fromX, float fromZ, float toX, float toZ) {
        FlowField flow = field(field);
        grid.checkBox(fromX, fromZ, toX, toZ);
        int firstColumn = grid.firstColumn(fromX, toX);
        int lastColumn = grid.lastColumn(fromX, toX);
        int firstRow = grid.firstRow(fromZ, toZ);
        int lastRow = grid.lastRow(fromZ, toZ);
        if (firstColumn > lastColumn || firstRow > lastRow) {
            throw new IllegalArgumentException("The goal of field %d, from %s, %s to %s, %s, lies outside the grid"
                    .formatted(field, fromX, fromZ, toX, toZ));
        }
        host.change();
        flow.moved |= !flow.used
                || firstColumn != flow.firstColumn
                || lastColumn != flow.lastColumn
                || firstRow != flow.firstRow
                || lastRow != flow.lastRow;
        flow.version = flow.used ? flow.version : 0;
        flow.used = true;
        flow.firstColumn = firstColumn;
        flow.lastColumn = lastColumn;
        flow.firstRow = firstRow;
        flow.lastRow = lastRow;
    }

    @Override
    public void remove(int field) {
        FlowField flow = field(field);
        host.change();
        flow.release();
        if (field == turn) {
            stop();
        }
    }

    @Override
    public boolean isCurrent(int field) {
        return field(field).ready && !isStale(fields[field]) && !(searching && field == turn);
    }

    @Override
    public Direction direction(int field, float x, float z) {
        FlowField flow = field(field);
        if (!flow.ready) {
            return Direction.NOWHERE;
        }
        int cell = grid.cellAt(x, z);
        if (cell != CostGrid.OUTSIDE && grid.costs()[cell] != NavigationGrid.BLOCKED) {
            return Moves.of(flow.moves[cell]);
        }
        return escape(x, z);
    }

    @Override
    public float distance(int field, float x, float z) {
        int cost = costAt(field, x, z);
        return cost == Wavefront.UNREACHED ? Float.POSITIVE_INFINITY : cost * grid.cellSize() / Wavefront.PLAIN_MOVE;
    }

    @Override
    public boolean isNearGoal(int field, float x, float z) {
        return costAt(field, x, z) <= NEAR_CELLS * Wavefront.PLAIN_MOVE;
    }

    void clear() {
        for (FlowField flow : fields) {
            flow.release();
        }
        stop();
    }

    void work(int budget) {
        int left = budget;
        while (left > 0 && (searching || startNext())) {
            left = wave.spread(left);
            if (wave.isDone()) {
                FlowField flow = fields[turn];
                flow.reserve(grid.costs().length);
                wave.copyTo(flow.costs, flow.moves);
                flow.ready = true;
                stop();
            }
        }
    }

    long sizeBytes() {
        long bytes = Integer.BYTES + 1 + (searching ? wave.sizeBytes() : 0);
        for (FlowField flow : fields) {
            bytes += flow.sizeBytes();
        }
        return bytes;
    }

    void save(ByteBuffer out) {
        for (FlowField flow : fields) {
            flow.save(out);
        }
        out.putInt(turn).put((byte) (searching ? 1 : 0));
        if (searching) {
            wave.save(out);
        }
    }

    void restore(ByteBuffer in) {
        for (FlowField flow : fields) {
            flow.restore(in, grid);
        }
        turn = Saved.within(in.getInt(), 0, MAX_FIELDS - 1, "field in work");
        searching = in.get() != 0;
        if (searching) {
            wave.restore(in);
        }
    }

    private boolean startNext() {
        for (int i = 1; i <= MAX_FIELDS; i++) {
            FlowField flow = fields[(turn + i) % MAX_FIELDS];
            if (isStale(flow)) {
                turn = (turn + i) % MAX_FIELDS;
                start(flow);
                return true;
            }
        }
        return false;
    }

    private void start(FlowField flow) {
        searching = true;
        flow.moved = false;
        flow.version = grid.version();
        wave.start(CostGrid.OUTSIDE);
        for (int row = flow.firstRow; row <= flow.lastRow; row++) {
            for (int column = flow.firstColumn; column <= flow.lastColumn; column++) {
                wave.addGoal(row * grid.columns() + column);
            }
        }
    }

    private void stop() {
        searching = false;
        wave.clear();
    }

    private boolean isStale(FlowField flow) {
        return flow.used && (flow.moved || flow.version != grid.version());
    }

    private int costAt(int field, float x, float z) {
        FlowField flow = field(field);
        int cell = grid.cellAt(x, z);
        return flow.ready && cell != CostGrid.OUTSIDE ? flow.costs[cell] : Wavefront.UNREACHED;
    }

    private Direction escape(float x, float z) {
        int open = grid.openCellNear(x, z);
        if (open == CostGrid.OUTSIDE) {
            return Direction.NOWHERE;
        }
        Direction out = Moves.towards(
                Math.round((grid.cellX(open) - x) / grid.cellSize() * 1.001f),
                Math.round((grid.cellZ(open) - z) / grid.cellSize() * 1.001f));
        return out == Direction.HERE ? Direction.NOWHERE : out;
    }

    private FlowField field(int field) {
        if (field < 0 || field >= MAX_FIELDS) {
            throw new IllegalArgumentException(
                    "Flow fields are numbered from 0 to %d, not %d".formatted(MAX_FIELDS - 1, field));
        }
        return fields[field];
    }
}
