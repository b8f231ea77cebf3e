package dev.colonnade.scene.internal.content;

import dev.colonnade.render.internal.frame.InstanceBlock;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Consecutive instances of a batch, column by column and in absolute coordinates, with the box around their places. */
public final class BatchRun {
    private static final int TRANSLATION = InstanceBlock.AXIS_COLUMNS;

    public final Batch batch;
    public final int count;
    public final float[] transforms;
    public float @Nullable [] tints;

    private final BitSet visible = new BitSet();
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private float stretch;
    private long version;
    private long measured = -1;

    BatchRun(Batch batch, int count) {
        this.batch = batch;
        this.count = count;
        transforms = new float[InstanceBlock.TRANSFORM_COLUMNS * count];
    }

    void set(int row, Matrix4fc world) {
        for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
            transforms[column * count + row] = world.get(column / 3, column % 3);
        }
        setVisible(row, true);
    }

    void setTint(int row, float r, float g, float b) {
        if (tints == null) {
            tints = new float[3 * count];
            Arrays.fill(tints, 1);
        }
        tints[row] = r;
        tints[count + row] = g;
        tints[2 * count + row] = b;
        touch();
    }

    void setVisible(int row, boolean shown) {
        visible.set(row, shown);
        touch();
    }

    public boolean isVisible(int row) {
        return visible.get(row);
    }

    void touch() {
        version++;
    }

    public long version() {
        return version;
    }

    /** The least that a camera must move from an absolute place before any of it may be drawn. It is 0 or less if some may be already. */
    public float metresFromSight(Vector3fc eye) {
        if (measured != version) {
            measure();
        }
        float x = Math.max(0, Math.max(min.x - eye.x(), eye.x() - max.x));
        float y = Math.max(0, Math.max(min.y - eye.y(), eye.y() - max.y));
        float z = Math.max(0, Math.max(min.z - eye.z(), eye.z() - max.z));
        float reach = batch.vanishingMetres() + batch.meshRadius() * stretch;
        return visible.isEmpty() ? Float.POSITIVE_INFINITY : (float) Math.sqrt(x * x + y * y + z * z) - reach;
    }

    private void measure() {
        measured = version;
        min.set(Float.MAX_VALUE);
        max.set(-Float.MAX_VALUE);
        float squares = 0;
        for (int row = visible.nextSetBit(0); row >= 0; row = visible.nextSetBit(row + 1)) {
            float sum = 0;
            for (int column = 0; column < TRANSLATION; column++) {
                sum += transforms[column * count + row] * transforms[column * count + row];
            }
            squares = Math.max(squares, sum);
            for (int axis = 0; axis < 3; axis++) {
                float place = transforms[(TRANSLATION + axis) * count + row];
                min.setComponent(axis, Math.min(min.get(axis), place));
                max.setComponent(axis, Math.max(max.get(axis), place));
            }
        }
        stretch = (float) Math.sqrt(squares);
    }
}
