package dev.colonnade.benchmarks.contender;

import dev.colonnade.spatial.internal.cells.PointBlock;
import dev.colonnade.spatial.internal.cells.PointCells;

/**
 * A step of the other engines' crowds, which give it each agent twice and in the same order. They have no neighbour search of
 * their own, so this lends them Colonnade's sort by cells, and sums the pushes in that order with a plain loop.
 */
final class PeerSteering {
    private final PointCells cells = new PointCells();
    private final PointBlock[] blocks;
    private final int count;
    private final int[] runs = PointCells.newRuns();
    private final float[] pushes;
    private int steps;
    private boolean turningBack;

    PeerSteering(int count) {
        this.count = count;
        blocks = new PointBlock[Math.ceilDiv(count, PointBlock.CAPACITY)];
        pushes = new float[2 * count];
    }

    void begin() {
        turningBack = steps++ % SteeredCrowd.STEPS_EACH_WAY == 0;
        cells.clear();
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = cells.add(i, Math.min(PointBlock.CAPACITY, count - i * PointBlock.CAPACITY));
        }
    }

    void gather(int index, PeerAgent agent) {
        PointBlock block = blocks[index / PointBlock.CAPACITY];
        int row = index % PointBlock.CAPACITY;
        block.xs()[row] = agent.x;
        block.ys()[row] = agent.y;
        block.zs()[row] = agent.z;
        block.radii()[row] = agent.distance;
    }

    void separate() {
        cells.sort();
        for (int place = 0; place < count; place++) {
            push(place);
        }
    }

    void steer(int index, PeerAgent agent) {
        if (turningBack) {
            agent.turnBack();
        }
        int place = blocks[index / PointBlock.CAPACITY].placeOf(index % PointBlock.CAPACITY);
        agent.steer(pushes[2 * place], pushes[2 * place + 1], SteeredCrowd.DT);
    }

    private void push(int place) {
        float[] xs = cells.xs();
        float[] ys = cells.ys();
        float[] zs = cells.zs();
        float x = xs[place];
        float y = ys[place];
        float z = zs[place];
        float radius = cells.radii()[place];
        float limit = radius * radius;
        float sumX = 0;
        float sumZ = 0;
        int onSpot = 0;
        for (int run = 0, ints = cells.runsAround(place, place + 1, runs); run < ints; run += 2) {
            for (int other = runs[run], end = runs[run + 1]; other < end; other++) {
                float dx = x - xs[other];
                float dy = y - ys[other];
                float dz = z - zs[other];
                float squared = dx * dx + dz * dz + dy * dy;
                // With no branch on the distance, which the processor could not predict.
                float weight = Math.max(0, limit - squared) / ((squared + limit / 64) * radius);
                sumX += dx * weight;
                sumZ += dz * weight;
                onSpot += Float.floatToRawIntBits(squared - limit / 4096) >>> 31;
            }
        }
        pushes[2 * place] = onSpot > 1 ? sumX + (float) (place * 0xC13FA9A9) * 0x1p-31f : sumX;
        pushes[2 * place + 1] = onSpot > 1 ? sumZ + (float) (place * 0x91E10DA5) * 0x1p-31f : sumZ;
    }
}
