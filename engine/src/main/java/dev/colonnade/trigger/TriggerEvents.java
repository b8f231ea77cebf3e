package dev.colonnade.trigger;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What {@link Triggers} broadcast, inside the step. Behaviors, systems and subscribers all hear them. */
public final class TriggerEvents {
    /**
     * An entity's mesh has come to touch a trigger.
     *
     * @param other the entity's ID
     */
    @Event("trigger:enter")
    public record TriggerEnter(
            String trigger, String other, @EntityRef long entity) {}

    /**
     * An entity has left a trigger, or has been despawned in it.
     *
     * @param other the entity's ID, also if it is dead
     */
    @Event("trigger:exit")
    public record TriggerExit(
            String trigger, String other, @EntityRef long entity) {}

    private TriggerEvents() {}
}
