package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.gameplay.entity.Zone;
import java.util.List;

/**
 * Who is in a {@link Zone}, as its events have told. Only the kit writes it.
 *
 * @param inside in spawn order
 * @param digest a hash of them
 * @param triggerKey a hash of the name of the zone's trigger, or 0
 */
@Component
public record Occupants(List<Occupant> inside, long digest, long triggerKey) {
    /** One of them. */
    public record Occupant(@EntityRef long entity) {}
}
