package dev.colonnade.steering;

import dev.colonnade.ecs.Component;
import dev.colonnade.navigation.FlowFields;

/**
 * Lets an {@link Agent} follow one of the simulation's {@link FlowFields}. It stands still while the field is not ready, and
 * where no way leads to the goal.
 *
 * @param field the field's number
 * @param arrived set on entering the goal, when {@link SteeringEvents.Arrived} is sent, and cleared two cells away from it
 */
@Component
public record Flow(boolean active, int field, boolean arrived) {
    public static final Flow DEFAULTS = along(0);

    public static Flow along(int field) {
        return new Flow(true, field, false);
    }
}
