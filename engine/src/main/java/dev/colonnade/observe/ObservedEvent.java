package dev.colonnade.observe;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.event.EventView;
import java.util.Optional;

/**
 * A copy of an event. Immutable.
 *
 * @param tick the step that delivers it to entities
 * @param senderId the entity that emitted it, if any did
 * @param targetId the entity that it was sent to, unless it is a broadcast
 */
public record ObservedEvent(
        long tick, String type, Optional<String> senderId, Optional<String> targetId, Json payload) {
    /** Copies the event that a subscriber has been given. */
    public static ObservedEvent of(EventView event) {
        return new ObservedEvent(
                event.eventTick(), event.eventType(), event.senderId(), event.targetId(), event.payload());
    }
}
