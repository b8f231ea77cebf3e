package dev.colonnade.spawn;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What spawn groups tell. */
public final class SpawnEvents {
    /**
     * A spawn group is used up, and the last of its members is gone. It is broadcast inside the step.
     *
     * @param group the ID of the group's entity, which for a level's group is its name
     */
    @Event("spawn:cleared")
    public record GroupCleared(String group, @EntityRef long entity) {}

    private SpawnEvents() {}
}
