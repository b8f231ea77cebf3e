package dev.colonnade.render.internal.frame;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Lines;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import org.joml.Vector3fc;

/** A frame's lines. Once it has grown to a frame's size, filling it makes no garbage. */
public final class LineBuffer implements Lines {
    /** The x, y and z of each end, and then red, green and blue. */
    public static final int FLOATS_PER_LINE = 9;

    private static final System.Logger LOG = System.getLogger(Lines.class.getName());

    private float[] values = new float[0];
    private int count;
    private boolean warned;

    @Override
    public void add(Vector3fc from, Vector3fc to, Color color) {
        if (count == MAX_LINES) {
            warnOnce();
        } else if (from.isFinite() && to.isFinite()) {
            int at = count++ * FLOATS_PER_LINE;
            if (at == values.length) {
                values = Arrays.copyOf(values, Math.min(2 * count, MAX_LINES) * FLOATS_PER_LINE);
            }
            put(at, from.x(), from.y(), from.z());
            put(at + 3, to.x(), to.y(), to.z());
            put(at + 6, color.r(), color.g(), color.b());
        }
    }

    public int count() {
        return count;
    }

    public void clear() {
        count = 0;
    }

    /** Writes {@link #FLOATS_PER_LINE} floats for each line, from the start of the segment. */
    public void copyTo(MemorySegment target) {
        MemorySegment.copy(values, 0, target, ValueLayout.JAVA_FLOAT, 0, count * FLOATS_PER_LINE);
    }

    private void put(int at, float first, float second, float third) {
        values[at] = first;
        values[at + 1] = second;
        values[at + 2] = third;
    }

    private void warnOnce() {
        if (!warned) {
            warned = true;
            LOG.log(System.Logger.Level.WARNING, "A frame has over " + MAX_LINES + " lines. The rest are not drawn.");
        }
    }
}
