package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.column.EntityColumn;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.RotationLookup;
import dev.colonnade.scene.ScaleLookup;
import dev.colonnade.steering.ArrivedEmitter;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.SeekColumns;

/** What {@link Seek} does. */
final class Seeking {
    private Seeking() {}

    /** Copies the places of targets. It climbs their parents itself, so that no simulation needs world transforms for it. */
    static void track(
            SeekColumns seek, Entities entities, PositionLookup position, RotationLookup rotation, ScaleLookup scale) {
        EntityColumn targets = seek.target();
        for (int row = 0, count = targets.rows(); row < count; row++) {
            long target = targets.get(row);
            if (target == Entities.NONE || !seek.active().get(row)) {
                continue;
            }
            if (position.has(target)) {
                locate(seek, row, entities, position, rotation, scale);
            } else {
                targets.set(row, Entities.NONE);
                seek.active().set(row, false);
                seek.arrived().set(row, false);
            }
        }
    }

    /** Seeking comes first, so it may overwrite every aim and then take back those that do not count. */
    static void aim(Agents agents, Rows rows, Entities entities, SeekColumns seek, ArrivedEmitter arrival) {
        byte[] active = agents.spareBytes[0];
        byte[] brakes = agents.spareBytes[1];
        byte[] arrived = agents.spareBytes[2];
        float[] reach = agents.spareFloats[0];
        float[] squared = agents.spareFloats[1];
        Lanes.load(seek.pointX(), agents.aimX);
        Lanes.load(seek.pointY(), agents.aimY);
        Lanes.load(seek.pointZ(), agents.aimZ);
        Settings.load(seek.reach(), reach, "seek.reach", rows, entities);
        Lanes.load(seek.active(), active);
        Lanes.load(seek.brakes(), brakes);
        Lanes.load(seek.arrived(), arrived);
        agents.keepAims(active);
        agents.measureAims(squared);
        float[] stop = agents.stop;
        if (Lanes.allAre(1, active, agents.count)
                && Lanes.allAre(1, brakes, agents.count)
                && Lanes.allAre(0, arrived, agents.count)
                && noneIsNear(squared, reach, agents.count)) {
            System.arraycopy(reach, 0, stop, 0, agents.count);
            return;
        }
        for (int row = 0, count = agents.count; row < count; row++) {
            if (active[row] == 0) {
                continue;
            }
            stop[row] = brakes[row] == 0 ? Agents.NO_STOP : reach[row];
            float near = agents.nearEnough(row, reach[row], brakes[row] != 0);
            if (arrived[row] == 0 ? squared[row] <= near * near : squared[row] > 4 * near * near) {
                toggleArrived(seek, row, rows, arrival);
            }
        }
    }

    private static boolean noneIsNear(float[] squared, float[] reach, int count) {
        for (int row = 0; row < count; row++) {
            float near = reach[row] + Agents.TOLERANCE;
            if (squared[row] <= near * near) {
                return false;
            }
        }
        return true;
    }

    private static void toggleArrived(SeekColumns seek, int row, Rows rows, ArrivedEmitter arrival) {
        boolean arrives = !seek.arrived().get(row);
        seek.arrived().set(row, arrives);
        if (arrives) {
            arrival.emitTo(rows.entity(row), rows.entity(row));
        }
    }

    private static void locate(
            SeekColumns seek,
            int row,
            Entities entities,
            PositionLookup position,
            RotationLookup rotation,
            ScaleLookup scale) {
        long target = seek.target().get(row);
        float x = position.x(target);
        float y = position.y(target);
        float z = position.z(target);
        for (long above = entities.parentOf(target); scale.has(above); above = entities.parentOf(above)) {
            x *= scale.x(above);
            y *= scale.y(above);
            z *= scale.z(above);
            float qx = rotation.x(above);
            float qy = rotation.y(above);
            float qz = rotation.z(above);
            float qw = rotation.w(above);
            float twice = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
            float tx = twice * (qy * z - qz * y);
            float ty = twice * (qz * x - qx * z);
            float tz = twice * (qx * y - qy * x);
            x += qw * tx + qy * tz - qz * ty + position.x(above);
            y += qw * ty + qz * tx - qx * tz + position.y(above);
            z += qw * tz + qx * ty - qy * tx + position.z(above);
        }
        seek.pointX().set(row, x);
        seek.pointY().set(row, y);
        seek.pointZ().set(row, z);
    }
}
