package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.steering.SeparationColumnsView;

/** Turns what a chunk of agents aims at into velocities, and those into places. */
final class Motions {
    /**
     * Those on a flow field are mostly held back by others who go their way. A whole sidestep would press them all into any
     * corner on their right and jam it, and this share still parts two who meet head on.
     */
    private static final float STREAM_SIDESTEP = 0.05f;

    private Motions() {}

    /** Replaces each aim with the velocity that leads there. It plans to brake at half the agent's acceleration. */
    static void desire(Agents agents, Rows rows, Entities entities) {
        int count = agents.count;
        float[] distance = agents.spareFloats[0];
        float[] factor = agents.spareFloats[1];
        Lanes.subtract(agents.aimX, agents.x, count);
        Lanes.subtract(agents.aimY, agents.y, count);
        Lanes.subtract(agents.aimZ, agents.z, count);
        Lanes.length(agents.aimX, agents.aimY, agents.aimZ, distance, count);
        for (int row = 0; row < count; row++) {
            if (!(distance[row] <= Float.MAX_VALUE)) {
                throw new IllegalArgumentException(entities.id(rows.entity(row))
                        + ": its position, or the place that it is heading for, is not finite");
            }
        }
        brakingSpeed(distance, agents.stop, agents.acceleration, 1 / agents.dt, factor, count);
        perMetre(factor, agents.pace, distance, count);
        scaleDesire(agents, factor);
    }

    /** Adds the neighbours' pushes. The part of a push that opposes an agent also sends it to its right, so streams pass. */
    static void giveWay(Agents agents, SeparationColumnsView separation, boolean someFlow) {
        int count = agents.count;
        float[] factor = agents.spareFloats[0];
        Lanes.load(separation.strength(), factor);
        Lanes.multiply(factor, agents.speed, count);
        Lanes.multiply(agents.pushX, factor, count);
        Lanes.multiply(agents.pushZ, factor, count);
        opposition(agents.pushX, agents.pushZ, agents.aimX, agents.aimZ, agents.speed, factor, count);
        for (int row = 0; someFlow && row < count; row++) {
            factor[row] *= agents.heading[row] == Agents.DOWNSTREAM ? STREAM_SIDESTEP : 1;
        }
        Lanes.addProduct(agents.pushZ, agents.aimX, factor, count);
        Lanes.multiply(factor, agents.aimZ, count);
        Lanes.subtract(agents.pushX, factor, count);
        Lanes.addScaled(agents.aimX, agents.pushX, 1, count);
        Lanes.addScaled(agents.aimZ, agents.pushZ, 1, count);
        Lanes.length(agents.aimX, agents.aimY, agents.aimZ, factor, count);
        Lanes.factorToLimit(factor, agents.speed, 1, count);
        scaleDesire(agents, factor);
    }

    static void accelerate(Agents agents) {
        int count = agents.count;
        float[] factor = agents.spareFloats[0];
        Lanes.subtract(agents.aimX, agents.velocityX, count);
        Lanes.subtract(agents.aimY, agents.velocityY, count);
        Lanes.subtract(agents.aimZ, agents.velocityZ, count);
        Lanes.length(agents.aimX, agents.aimY, agents.aimZ, factor, count);
        Lanes.factorToLimit(factor, agents.acceleration, agents.dt, count);
        Lanes.addProduct(agents.velocityX, agents.aimX, factor, count);
        Lanes.addProduct(agents.velocityY, agents.aimY, factor, count);
        Lanes.addProduct(agents.velocityZ, agents.aimZ, factor, count);
    }

    /** Moves the agents, who slide along the grid's walls, and returns whether any is moving. */
    static boolean advance(Agents agents, NavigationGrid grid) {
        int count = agents.count;
        if (grid.columns() == 0) {
            Lanes.addScaled(agents.x, agents.velocityX, agents.dt, count);
            Lanes.addScaled(agents.z, agents.velocityZ, agents.dt, count);
        } else {
            slide(agents, grid);
        }
        Lanes.addScaled(agents.y, agents.velocityY, agents.dt, count);
        return Lanes.any(agents.velocityX, count)
                || Lanes.any(agents.velocityY, count)
                || Lanes.any(agents.velocityZ, count);
    }

    private static void slide(Agents agents, NavigationGrid grid) {
        for (int row = 0; row < agents.count; row++) {
            float x = agents.x[row];
            float z = agents.z[row];
            float toX = x + agents.velocityX[row] * agents.dt;
            float toZ = z + agents.velocityZ[row] * agents.dt;
            if (agents.flies[row] == 0 && !grid.canPass(x, z, toX, toZ)) {
                // Along the axis on which it is faster, if it can, and otherwise along the other.
                boolean alongX = toX != x && grid.canPass(x, z, toX, z);
                boolean alongZ = toZ != z && grid.canPass(x, z, x, toZ);
                if (alongX && alongZ) {
                    alongX = Math.abs(toX - x) >= Math.abs(toZ - z);
                    alongZ = !alongX;
                }
                if (!alongX) {
                    toX = x;
                    agents.velocityX[row] = 0;
                }
                if (!alongZ) {
                    toZ = z;
                    agents.velocityZ[row] = 0;
                }
            }
            agents.x[row] = toX;
            agents.z[row] = toZ;
        }
    }

    private static void scaleDesire(Agents agents, float[] factor) {
        Lanes.multiply(agents.aimX, factor, agents.count);
        Lanes.multiply(agents.aimY, factor, agents.count);
        Lanes.multiply(agents.aimZ, factor, agents.count);
    }

    private static void brakingSpeed(
            float[] distance, float[] stop, float[] acceleration, float stepsPerSecond, float[] speed, int count) {
        for (int i = 0; i < count; i++) {
            float left = Math.max(0, distance[i] - stop[i]);
            speed[i] = Math.min((float) Math.sqrt(acceleration[i] * left), left * stepsPerSecond);
        }
    }

    private static void perMetre(float[] speed, float[] pace, float[] distance, int count) {
        for (int i = 0; i < count; i++) {
            speed[i] = Math.min(speed[i], pace[i]) / (distance[i] + Lanes.TINY);
        }
    }

    private static void opposition(
            float[] pushX, float[] pushZ, float[] x, float[] z, float[] speed, float[] share, int count) {
        for (int i = 0; i < count; i++) {
            share[i] = Math.max(0, -(pushX[i] * x[i] + pushZ[i] * z[i])) / (speed[i] * speed[i] + Lanes.TINY);
        }
    }
}
