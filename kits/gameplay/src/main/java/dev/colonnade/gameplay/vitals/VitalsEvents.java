package dev.colonnade.gameplay.vitals;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/**
 * Anyone may emit {@link Damage}, {@link Heal} and {@link RespawnRequest}. Of the results, those named {@code entity:} are sent to
 * that entity, so subscribers use {@code trace}; and those named {@code player:} are broadcast beside them.
 */
public final class VitalsEvents {
    /**
     * Hurts an entity, unless it is dead, inert, invulnerable or proof against the mode.
     *
     * @param source who deals it, or {@link Entities#NONE}
     */
    @Event("entity:damage")
    public record Damage(
            @EntityRef long entity,
            float amount,
            HitMode mode,
            @EntityRef long source) {}

    /** Gives health to a living entity, up to its maximum. */
    @Event("entity:heal")
    public record Heal(@EntityRef long entity, float amount) {}

    /** Brings back a dead entity, or with {@link Entities#NONE} every dead player. */
    @Event("player:respawnRequest")
    public record RespawnRequest(@EntityRef long entity) {}

    /**
     * An entity has been hurt.
     *
     * @param amount the health that it lost
     * @param health what it has left
     */
    @Event("entity:hit")
    public record EntityHit(
            @EntityRef long entity,
            float amount,
            HitMode mode,
            @EntityRef long source,
            float health) {}

    /** An entity's health has reached zero, by damage or by a write. */
    @Event("entity:death")
    public record EntityDeath(
            @EntityRef long entity, @EntityRef long killer) {}

    /** The same for a player, with its index. */
    @Event("player:death")
    public record PlayerDeath(
            @EntityRef long entity, int player, @EntityRef long killer) {}

    /** A dead entity is alive again. */
    @Event("entity:respawned")
    public record EntityRespawned(@EntityRef long entity) {}

    /** The same for a player, with its index. */
    @Event("player:respawned")
    public record PlayerRespawned(@EntityRef long entity, int player) {}

    private VitalsEvents() {}
}
