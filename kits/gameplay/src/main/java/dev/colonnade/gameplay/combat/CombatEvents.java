package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.gameplay.entity.Fighter;

/** Those that say so are sent to the entity, so subscribers use {@code trace}. The others are broadcast. */
public final class CombatEvents {
    /**
     * Has a {@link Fighter} attack if it can. Parallel systems emit this in place of calling the operation.
     *
     * @param move an ID, or empty for the chosen one
     * @param target its target from now on, or {@link Entities#NONE} to keep the one that it has
     */
    @Event("entity:attackRequest")
    public record AttackRequest(
            @EntityRef long entity, String move, @EntityRef long target) {}

    /** Sent to a fighter that has started an attack. */
    @Event("entity:attack")
    public record EntityAttack(
            @EntityRef long entity, String move, @EntityRef long target) {}

    /** The same for a player, with its index. */
    @Event("player:attack")
    public record PlayerAttack(
            @EntityRef long entity,
            int player,
            String move,
            @EntityRef long target) {}

    /** Sent to a fighter whose wind-up is over, as its blow falls or its projectile leaves. */
    @Event("entity:strike")
    public record EntityStrike(@EntityRef long entity) {}

    /** A fighter has another target, or with {@link Entities#NONE} has lost it. */
    @Event("entity:targeted")
    public record EntityTargeted(
            @EntityRef long entity, @EntityRef long target) {}

    /** A missile has hit something at this point, where its move's particle effect plays. */
    @Event("missile:burst")
    public record MissileBurst(@EntityRef long shooter, String effect, float x, float y, float z) {}

    private CombatEvents() {}
}
