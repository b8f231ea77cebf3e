package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Rows;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.RoamColumns;

/** What {@link Roam} does. */
final class Roaming {
    /** How near to a spot ends the walk there, in metres. */
    private static final float REACH = 0.1f;

    /** A walk is given up after twice its time and this many seconds. */
    private static final float PATIENCE = 1;

    private Roaming() {}

    static void aim(Agents agents, Rows rows, Entities entities, RoamColumns roam, NavigationGrid grid) {
        float[] x = agents.spareFloats[0];
        float[] y = agents.spareFloats[1];
        float[] z = agents.spareFloats[2];
        float[] speed = agents.spareFloats[3];
        float[] seconds = agents.spareFloats[4];
        byte[] active = agents.spareBytes[0];
        byte[] walking = agents.spareBytes[1];
        Lanes.load(roam.legSpotX(), x);
        Lanes.load(roam.legSpotY(), y);
        Lanes.load(roam.legSpotZ(), z);
        Settings.load(roam.speed(), speed, "roam.speed", rows, entities);
        Lanes.load(roam.legSeconds(), seconds);
        Lanes.load(roam.active(), active);
        Lanes.load(roam.legWalking(), walking);
        for (int row = 0; row < agents.count; row++) {
            if (active[row] == 0 || !agents.isFree(row)) {
                continue;
            }
            seconds[row] -= agents.dt;
            agents.pace[row] = Math.min(agents.speed[row], speed[row]);
            if (walking[row] == 0) {
                if (!(seconds[row] > 0)) {
                    seconds[row] = setOut(agents, row, rows, entities, roam, grid);
                }
            } else if (agents.aim(row, Agents.CLEAR, x[row], y[row], z[row]) <= REACH * REACH || !(seconds[row] > 0)) {
                seconds[row] = pause(row, rows, entities, roam);
            }
        }
        Lanes.store(seconds, roam.legSeconds());
    }

    /** Picks a spot and returns the time allowed for it. If a wall is in the way, the next step tries another. */
    private static float setOut(
            Agents agents, int row, Rows rows, Entities entities, RoamColumns roam, NavigationGrid grid) {
        if (!roam.hasHome().get(row)) {
            roam.hasHome().set(row, true);
            roam.homeX().set(row, agents.x[row]);
            roam.homeY().set(row, agents.y[row]);
            roam.homeZ().set(row, agents.z[row]);
        }
        float radius = Settings.get(roam.radius(), row, "roam.radius", rows, entities);
        boolean flies = agents.flies[row] != 0;
        GameRandom random = rows.random(row);
        float x;
        float y;
        float z;
        do {
            x = random.between(-1, 1);
            y = flies ? random.between(-1, 1) : 0;
            z = random.between(-1, 1);
        } while (x * x + y * y + z * z > 1);
        x = roam.homeX().get(row) + radius * x;
        y = roam.homeY().get(row) + radius * y;
        z = roam.homeZ().get(row) + radius * z;
        if (!flies && !grid.canPass(agents.x[row], agents.z[row], x, z)) {
            return 0;
        }
        roam.legWalking().set(row, true);
        roam.legSpotX().set(row, x);
        roam.legSpotY().set(row, y);
        roam.legSpotZ().set(row, z);
        float distance = (float) Math.sqrt(agents.aim(row, Agents.CLEAR, x, y, z));
        return PATIENCE + (agents.pace[row] > 0 ? 2 * distance / agents.pace[row] : 0);
    }

    private static float pause(int row, Rows rows, Entities entities, RoamColumns roam) {
        float min = Settings.get(roam.minPause(), row, "roam.minPause", rows, entities);
        float max = Settings.get(roam.maxPause(), row, "roam.maxPause", rows, entities);
        roam.legWalking().set(row, false);
        return rows.random(row).between(min, Math.max(min, max));
    }
}
