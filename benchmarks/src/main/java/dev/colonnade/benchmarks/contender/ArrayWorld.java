package dev.colonnade.benchmarks.contender;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Six {@code float[]}, with an index for a handle and no check but Java's own: the limit for iteration. */
class ArrayWorld implements Contender {
    final float[] x;
    final float[] y;
    final float[] z;
    final float[] vx;
    final float[] vy;
    final float[] vz;
    private int[] indices;

    ArrayWorld(int count) {
        x = new float[count];
        y = new float[count];
        z = new float[count];
        vx = new float[count];
        vy = new float[count];
        vz = new float[count];
        indices = IntStream.range(0, count).toArray();
    }

    @Override
    public void spawnEach() {
        replace(IntStream.range(0, size()).toArray());
    }

    @Override
    public void spawnAlike() {
        for (int index : indices) {
            set(index, 0);
        }
    }

    @Override
    public void move() {
        addScaled(x, vx);
        addScaled(y, vy);
        addScaled(z, vz);
    }

    @Override
    public void replace(int[] numbers) {
        for (int n : numbers) {
            set(indices[n], n);
        }
    }

    @Override
    public void reorder(int[] order) {
        int[] before = indices;
        indices = Arrays.stream(order).map(n -> before[n]).toArray();
    }

    @Override
    public double sumPositions() {
        double sum = 0;
        for (int index : indices) {
            sum += x[index] + y[index] + z[index];
        }
        return sum;
    }

    @Override
    public int size() {
        return x.length;
    }

    private void set(int index, int n) {
        x[index] = n;
        y[index] = n + 1;
        z[index] = n + 2;
        vx[index] = Workload.VX;
        vy[index] = Workload.VY;
        vz[index] = Workload.VZ;
    }

    private static void addScaled(float[] position, float[] velocity) {
        for (int i = 0; i < position.length; i++) {
            position[i] += velocity[i] * Workload.DT;
        }
    }
}
