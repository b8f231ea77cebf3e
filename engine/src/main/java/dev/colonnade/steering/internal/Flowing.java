package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.navigation.Direction;
import dev.colonnade.navigation.FlowFields;
import dev.colonnade.steering.ArrivedEmitter;
import dev.colonnade.steering.Flow;
import dev.colonnade.steering.FlowColumns;

/** What {@link Flow} does. */
final class Flowing {
    /** How far ahead an agent aims, in metres. Only the direction counts, and a float far out keeps it well over this. */
    private static final float AHEAD = 16;

    private Flowing() {}

    static void aim(
            Agents agents, Rows rows, Entities entities, FlowColumns flow, FlowFields fields, ArrivedEmitter arrival) {
        byte[] active = agents.spareBytes[0];
        byte[] arrived = agents.spareBytes[1];
        Lanes.load(flow.active(), active);
        Lanes.load(flow.arrived(), arrived);
        for (int row = 0; row < agents.count; row++) {
            if (active[row] == 0 || !agents.isFree(row)) {
                continue;
            }
            int field = flow.field().get(row);
            if (field < 0 || field >= FlowFields.MAX_FIELDS) {
                throw new IllegalArgumentException("%s: flow.field must be from 0 to %d, not %d"
                        .formatted(entities.id(rows.entity(row)), FlowFields.MAX_FIELDS - 1, field));
            }
            float x = agents.x[row];
            float z = agents.z[row];
            Direction direction = fields.direction(field, x, z);
            agents.aim(row, Agents.DOWNSTREAM, x + AHEAD * direction.x(), agents.y[row], z + AHEAD * direction.z());
            if (direction == Direction.HERE && arrived[row] == 0) {
                flow.arrived().set(row, true);
                arrival.emitTo(rows.entity(row), rows.entity(row));
            } else if (arrived[row] != 0 && !fields.isNearGoal(field, x, z)) {
                flow.arrived().set(row, false);
            }
            if (direction != Direction.HERE && direction != Direction.NOWHERE) {
                agents.stop[row] = Agents.NO_STOP;
            }
        }
    }
}
