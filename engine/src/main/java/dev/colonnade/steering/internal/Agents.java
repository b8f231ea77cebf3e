package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.steering.AgentColumns;
import dev.colonnade.steering.AgentColumnsView;
import dev.colonnade.storage.internal.Chunk;
import java.util.Arrays;
import java.util.stream.Stream;

/** One chunk of agents while it is steered, in arrays that belong to the thread. */
final class Agents {
    /** The stopping distance of an agent that does not brake. */
    static final float NO_STOP = -1e9f;

    /** An agent that brakes for a distance counts as there this much sooner, in metres. */
    static final float TOLERANCE = 0.01f;

    private static final ThreadLocal<Agents> OWN = ThreadLocal.withInitial(Agents::new);

    /** What an agent is heading for. */
    static final byte NOTHING = 0;
    /** A place to which the way may have to be found. */
    static final byte PLACE = 1;
    /** A point on a way that is known to be clear. */
    static final byte CLEAR = 2;

    /** A point in the direction of a flow field. */
    static final byte DOWNSTREAM = 3;

    int count;
    float dt;

    final float[] x = floats();
    final float[] y = floats();
    final float[] z = floats();
    final float[] velocityX = floats();
    final float[] velocityY = floats();
    final float[] velocityZ = floats();
    final float[] speed = floats();
    final float[] acceleration = floats();
    final float[] turnRate = floats();
    final byte[] flies = bytes();

    final byte[] heading = bytes();

    /** The point that it aims at, and later the velocity that it desires. */
    final float[] aimX = floats();

    final float[] aimY = floats();
    final float[] aimZ = floats();

    /** How fast it may go there. */
    final float[] pace = floats();

    /** How far from that point it means to stop. */
    final float[] stop = floats();

    final float[] pushX = floats();
    final float[] pushZ = floats();

    /** For each stage to use as it likes. */
    final float[][] spareFloats = Stream.generate(Agents::floats).limit(8).toArray(float[][]::new);

    final byte[][] spareBytes = Stream.generate(Agents::bytes).limit(3).toArray(byte[][]::new);

    private Agents() {}

    static Agents load(Rows rows, Entities entities, AgentColumnsView agent, PositionColumnsView position, float dt) {
        Agents agents = OWN.get();
        agents.count = rows.count();
        agents.dt = dt;
        Lanes.load(position.x(), agents.x);
        Lanes.load(position.y(), agents.y);
        Lanes.load(position.z(), agents.z);
        Lanes.load(agent.velocityX(), agents.velocityX);
        Lanes.load(agent.velocityY(), agents.velocityY);
        Lanes.load(agent.velocityZ(), agents.velocityZ);
        Lanes.load(agent.flies(), agents.flies);
        Settings.load(agent.speed(), agents.speed, "agent.speed", rows, entities);
        Settings.load(agent.acceleration(), agents.acceleration, "agent.acceleration", rows, entities);
        Settings.load(agent.turnRate(), agents.turnRate, "agent.turnRate", rows, entities);
        agents.aimAtNothing();
        return agents;
    }

    boolean isFree(int row) {
        return heading[row] == NOTHING;
    }

    /** Aims an agent at a point, and returns the square of the distance. One that walks ignores the height. */
    float aim(int row, byte kind, float toX, float toY, float toZ) {
        float height = flies[row] == 0 ? y[row] : toY;
        heading[row] = kind;
        aimX[row] = toX;
        aimY[row] = height;
        aimZ[row] = toZ;
        float dx = toX - x[row];
        float dy = height - y[row];
        float dz = toZ - z[row];
        return dx * dx + dy * dy + dz * dz;
    }

    /** After all aims were written at once, makes them places for the agents that are marked, and takes the others back. */
    void keepAims(byte[] marked) {
        if (Lanes.allAre(1, marked, count) && Lanes.allAre(0, flies, count)) {
            Arrays.fill(heading, 0, count, PLACE);
            System.arraycopy(y, 0, aimY, 0, count);
            return;
        }
        for (int row = 0, rows = count; row < rows; row++) {
            if (marked[row] == 0) {
                aimX[row] = x[row];
                aimZ[row] = z[row];
            } else {
                heading[row] = PLACE;
            }
            if (marked[row] == 0 || flies[row] == 0) {
                aimY[row] = y[row];
            }
        }
    }

    /** The square of the distance to each aim. */
    void measureAims(float[] squared) {
        Arrays.fill(squared, 0, count, 0);
        Lanes.addSquaredDifference(squared, aimX, x, count);
        Lanes.addSquaredDifference(squared, aimY, y, count);
        Lanes.addSquaredDifference(squared, aimZ, z, count);
    }

    /** How near counts as there. One that does not brake could otherwise step over a small reach. */
    float nearEnough(int row, float reach, boolean brakes) {
        return brakes ? reach + TOLERANCE : Math.max(reach + TOLERANCE, speed[row] * dt);
    }

    void storeVelocity(AgentColumns agent) {
        Lanes.store(velocityX, agent.velocityX());
        Lanes.store(velocityY, agent.velocityY());
        Lanes.store(velocityZ, agent.velocityZ());
    }

    void storePosition(PositionColumns position) {
        Lanes.store(x, position.x());
        Lanes.store(y, position.y());
        Lanes.store(z, position.z());
    }

    private void aimAtNothing() {
        Arrays.fill(heading, 0, count, NOTHING);
        Arrays.fill(stop, 0, count, 0);
        System.arraycopy(speed, 0, pace, 0, count);
        System.arraycopy(x, 0, aimX, 0, count);
        System.arraycopy(y, 0, aimY, 0, count);
        System.arraycopy(z, 0, aimZ, 0, count);
    }

    private static float[] floats() {
        return new float[Chunk.CAPACITY];
    }

    private static byte[] bytes() {
        return new byte[Chunk.CAPACITY];
    }
}
