package dev.colonnade.particle.internal;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.particle.effect.ParticleFlight;
import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.render.internal.frame.ParticleBatch;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The living particles of one kind, in columns off the heap: those of a {@link ParticleBatch}, and four of its own. They are
 * padded to whole vectors, and freed when they are collected. The last particle takes the place of one that dies.
 */
final class Flock implements ParticleBatch {
    /** The share of its life that a second takes. */
    private static final int AGEING = COLUMNS;

    private static final int SPIN = COLUMNS + 1;

    /** The halves of the emitter's handle. */
    private static final int OWNER_LOW = COLUMNS + 2;

    private static final int OWNER_HIGH = COLUMNS + 3;
    private static final int FIRST_CAPACITY = 256;
    private static final int ALIGNMENT_BYTES = 64;

    private final ParticleFlight flight;
    private final ParticleLook look;
    private final Quaternionfc aim;
    private final float cosSpread;
    private final Glide glide = new Glide();
    private final MemorySegment[] columns = new MemorySegment[OWNER_HIGH + 1];
    private final MemorySegment[] shown = new MemorySegment[COLUMNS];
    private int capacity;
    private int count;
    private double emptySeconds;

    Flock(ParticleFlight flight, ParticleLook look) {
        this.flight = flight;
        this.look = look;
        Vector3d direction = new Vector3d(flight.direction()).normalize();
        aim = new Quaternionf().rotationTo(0, 1, 0, (float) direction.x, (float) direction.y, (float) direction.z);
        cosSpread = (float) StrictMath.cos(flight.spread());
        grow(FIRST_CAPACITY);
    }

    @Override
    public ParticleLook look() {
        return look;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public MemorySegment column(int number) {
        return shown[number];
    }

    ParticleFlight flight() {
        return flight;
    }

    /** Turns +Y to the flight's direction. */
    Quaternionfc aim() {
        return aim;
    }

    float cosSpread() {
        return cosSpread;
    }

    double emptySeconds() {
        return emptySeconds;
    }

    void add(
            long owner,
            Vector3f place,
            Vector3f velocity,
            float age,
            float lifetime,
            float size,
            float angle,
            float spin) {
        if (count == capacity) {
            grow(2 * capacity);
        }
        int row = count++;
        for (int axis = 0; axis < 3; axis++) {
            columns[POSITION + axis].setAtIndex(JAVA_FLOAT, row, place.get(axis));
            columns[VELOCITY + axis].setAtIndex(JAVA_FLOAT, row, velocity.get(axis));
        }
        columns[LIFE].setAtIndex(JAVA_FLOAT, row, age / lifetime);
        columns[AGEING].setAtIndex(JAVA_FLOAT, row, 1 / lifetime);
        columns[SIZE].setAtIndex(JAVA_FLOAT, row, size);
        columns[ANGLE].setAtIndex(JAVA_FLOAT, row, angle);
        columns[SPIN].setAtIndex(JAVA_FLOAT, row, spin);
        columns[OWNER_LOW].setAtIndex(JAVA_INT, row, (int) owner);
        columns[OWNER_HIGH].setAtIndex(JAVA_INT, row, (int) (owner >>> Integer.SIZE));
    }

    void advance(double seconds, boolean simd) {
        emptySeconds = count == 0 ? emptySeconds + seconds : 0;
        if (count == 0 || seconds >= flight.lifetime().max()) {
            count = 0;
            return;
        }
        addScaled(LIFE, AGEING, (float) seconds, simd);
        for (int row = nextDead(0, simd); row < count; row = nextDead(row, simd)) {
            remove(row);
        }
        if (flight.spin() > 0) {
            addScaled(ANGLE, SPIN, (float) seconds, simd);
        }
        glide.over(seconds, flight.drag());
        for (int axis = 0; axis < 3; axis++) {
            MemorySegment places = columns[POSITION + axis];
            MemorySegment speeds = columns[VELOCITY + axis];
            if (simd) {
                FlightVectorKernels.glide(
                        places, speeds, count, glide, flight.gravity().get(axis));
            } else {
                FlightKernels.glide(
                        places, speeds, count, glide, flight.gravity().get(axis));
            }
        }
    }

    void shift(float x, float y, float z) {
        FlightKernels.add(columns[POSITION], count, x);
        FlightKernels.add(columns[POSITION + 1], count, y);
        FlightKernels.add(columns[POSITION + 2], count, z);
    }

    void clear(long owner) {
        for (int row = count - 1; row >= 0; row--) {
            if (columns[OWNER_LOW].getAtIndex(JAVA_INT, row) == (int) owner
                    && columns[OWNER_HIGH].getAtIndex(JAVA_INT, row) == (int) (owner >>> Integer.SIZE)) {
                remove(row);
            }
        }
    }

    void clearAll() {
        count = 0;
    }

    private void addScaled(int column, int rates, float seconds, boolean simd) {
        if (simd) {
            FlightVectorKernels.addScaled(columns[column], columns[rates], count, seconds);
        } else {
            FlightKernels.addScaled(columns[column], columns[rates], count, seconds);
        }
    }

    private int nextDead(int from, boolean simd) {
        return simd
                ? FlightVectorKernels.nextDead(columns[LIFE], from, count)
                : FlightKernels.nextDead(columns[LIFE], from, count);
    }

    private void remove(int row) {
        count--;
        for (MemorySegment column : columns) {
            column.setAtIndex(JAVA_INT, row, column.getAtIndex(JAVA_INT, count));
        }
    }

    private void grow(int rows) {
        Arena arena = Arena.ofAuto();
        for (int number = 0; number < columns.length; number++) {
            MemorySegment larger = arena.allocate((long) rows * Float.BYTES, ALIGNMENT_BYTES);
            columns[number] = capacity == 0 ? larger : larger.copyFrom(columns[number]);
        }
        Arrays.setAll(shown, number -> columns[number].asReadOnly());
        capacity = rows;
    }
}
