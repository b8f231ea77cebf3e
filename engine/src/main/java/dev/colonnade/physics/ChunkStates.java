package dev.colonnade.physics;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.physics.body.MovementColumns;
import dev.colonnade.physics.body.MovementColumnsView;
import dev.colonnade.physics.body.PushColumnsView;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.scene.RotationColumns;
import dev.colonnade.scene.RotationColumnsView;
import dev.colonnade.storage.column.FloatColumn;
import dev.colonnade.storage.column.FloatColumnView;
import dev.colonnade.storage.internal.Chunk;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * A copy on the heap of the poses and velocities in one chunk. A loop over this many columns is more than the JIT compiler
 * inlines, so moving them whole is faster than a call for each value.
 */
final class ChunkStates {
    private static final ThreadLocal<ChunkStates> OF_THREAD = ThreadLocal.withInitial(ChunkStates::new);

    private final float[] x = new float[Chunk.CAPACITY];
    private final float[] y = new float[Chunk.CAPACITY];
    private final float[] z = new float[Chunk.CAPACITY];
    private final float[] qx = new float[Chunk.CAPACITY];
    private final float[] qy = new float[Chunk.CAPACITY];
    private final float[] qz = new float[Chunk.CAPACITY];
    private final float[] qw = new float[Chunk.CAPACITY];
    private final float[] vx = new float[Chunk.CAPACITY];
    private final float[] vy = new float[Chunk.CAPACITY];
    private final float[] vz = new float[Chunk.CAPACITY];
    private final float[] wx = new float[Chunk.CAPACITY];
    private final float[] wy = new float[Chunk.CAPACITY];
    private final float[] wz = new float[Chunk.CAPACITY];
    private final float[] pushColumn = new float[Chunk.CAPACITY];
    private final boolean[] pushed = new boolean[Chunk.CAPACITY];

    private ChunkStates() {}

    /** The copy is good until the thread loads another. */
    static ChunkStates load(PositionColumnsView position, RotationColumnsView rotation, MovementColumnsView movement) {
        ChunkStates states = OF_THREAD.get();
        load(position.x(), states.x);
        load(position.y(), states.y);
        load(position.z(), states.z);
        load(rotation.x(), states.qx);
        load(rotation.y(), states.qy);
        load(rotation.z(), states.qz);
        load(rotation.w(), states.qw);
        load(movement.velocityX(), states.vx);
        load(movement.velocityY(), states.vy);
        load(movement.velocityZ(), states.vz);
        load(movement.angularVelocityX(), states.wx);
        load(movement.angularVelocityY(), states.wy);
        load(movement.angularVelocityZ(), states.wz);
        return states;
    }

    void store(PositionColumns position, RotationColumns rotation, MovementColumns movement) {
        store(x, position.x());
        store(y, position.y());
        store(z, position.z());
        store(qx, rotation.x());
        store(qy, rotation.y());
        store(qz, rotation.z());
        store(qw, rotation.w());
        store(vx, movement.velocityX());
        store(vy, movement.velocityY());
        store(vz, movement.velocityZ());
        store(wx, movement.angularVelocityX());
        store(wy, movement.angularVelocityY());
        store(wz, movement.angularVelocityZ());
    }

    boolean holds(int row, BodyState state) {
        return x[row] == state.x
                && y[row] == state.y
                && z[row] == state.z
                && qx[row] == state.qx
                && qy[row] == state.qy
                && qz[row] == state.qz
                && qw[row] == state.qw
                && vx[row] == state.vx
                && vy[row] == state.vy
                && vz[row] == state.vz
                && wx[row] == state.wx
                && wy[row] == state.wy
                && wz[row] == state.wz;
    }

    void set(int row, BodyState state) {
        x[row] = state.x;
        y[row] = state.y;
        z[row] = state.z;
        qx[row] = state.qx;
        qy[row] = state.qy;
        qz[row] = state.qz;
        qw[row] = state.qw;
        vx[row] = state.vx;
        vy[row] = state.vy;
        vz[row] = state.vz;
        wx[row] = state.wx;
        wy[row] = state.wy;
        wz[row] = state.wz;
    }

    /** Prepares {@link #isPushed}. */
    void findPushes(PushColumnsView push) {
        Arrays.fill(pushed, false);
        findPushes(push.forceX());
        findPushes(push.forceY());
        findPushes(push.forceZ());
        findPushes(push.torqueX());
        findPushes(push.torqueY());
        findPushes(push.torqueZ());
        findPushes(push.angularImpulseX());
        findPushes(push.angularImpulseY());
        findPushes(push.angularImpulseZ());
    }

    boolean isPushed(int row) {
        return pushed[row];
    }

    private void findPushes(FloatColumnView column) {
        load(column, pushColumn);
        for (int row = 0, rows = column.rows(); row < rows; row++) {
            if (pushColumn[row] != 0) {
                pushed[row] = true;
            }
        }
    }

    private static void load(FloatColumnView column, float[] values) {
        MemorySegment.copy(column.segment(), JAVA_FLOAT, 0, values, 0, column.rows());
    }

    private static void store(float[] values, FloatColumn column) {
        MemorySegment.copy(values, 0, column.writableSegment(), JAVA_FLOAT, 0, column.rows());
    }
}
