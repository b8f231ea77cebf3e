package dev.colonnade.ecs.event;

import dev.colonnade.ecs.Json;
import java.util.Optional;

/** The event that is being delivered, read in place. Valid only during the call that it is given to. */
public interface EventView {
    String eventType();

    /** The step that delivers it to entities. Zero for one that no simulation was there to hear. */
    long eventTick();

    /** The entity whose behavior emitted it, which may be dead by now; or {@code Entities.NONE}. */
    long senderEntity();

    /** The ID of the {@link #senderEntity}, also if that is dead. */
    Optional<String> senderId();

    /** The entity that it was sent to, or {@code Entities.NONE} for a broadcast. */
    long targetEntity();

    /** The ID of the {@link #targetEntity}. Empty for a broadcast, and if the target was dead. */
    Optional<String> targetId();

    /** A copy of the payload, with IDs for entities. */
    Json payload();
}
