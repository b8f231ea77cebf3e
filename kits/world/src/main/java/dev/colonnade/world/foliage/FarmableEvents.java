package dev.colonnade.world.foliage;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import java.util.Map;

/** What happens to {@link Farmables}, and what they may be asked. */
public final class FarmableEvents {
    /** A standing plant was hit, and has this much health left. */
    @Event("farmable:hit")
    public record FarmableHit(
            long plant,
            String type,
            float damage,
            float health,
            @EntityRef long by) {}

    /** A plant is gone from its absolute place. Handing out what it yields is up to the game. */
    @Event("farmable:harvested")
    public record FarmableHarvested(
            long plant,
            String type,
            double x,
            double y,
            double z,
            Map<String, Integer> yields,
            @EntityRef long by) {}

    /** A harvested plant stands again, in full health. */
    @Event("farmable:respawned")
    public record FarmableRespawned(long plant, String type) {}

    /** Asks for {@link Farmables#hit}. One with a damage that is negative or no number does nothing. */
    @Event("farmable:requestHit")
    public record HitFarmable(
            long plant, float damage, @EntityRef long by) {}

    private FarmableEvents() {}
}
