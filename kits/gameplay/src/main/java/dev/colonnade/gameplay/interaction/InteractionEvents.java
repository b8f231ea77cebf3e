package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.gameplay.entity.Interactive;
import dev.colonnade.gameplay.entity.Zone;

/** Those named {@code entity:} are sent to that entity, so subscribers use {@code trace}. The others are broadcast. */
public final class InteractionEvents {
    /** A player, which has that index, has used an object. */
    @Event("player:interact")
    public record PlayerInteract(
            @EntityRef long entity, int player, @EntityRef long object) {}

    /** The same, for the object. */
    @Event("entity:interact")
    public record EntityInteract(
            @EntityRef long entity, @EntityRef long actor) {}

    /** Input: the player of this index has clicked on an entity, which may be out of its reach. */
    @Event("player:clickRequest")
    public record ClickRequest(int player, @EntityRef long entity) {}

    /**
     * An {@link Interactive} object, or one of its descendants, was clicked within its range.
     *
     * @param actor {@link Entities#NONE} in a level that has no players
     */
    @Event("entity:click")
    public record EntityClick(
            @EntityRef long entity, @EntityRef long actor) {}

    /** An entity has come into a {@link Zone}. */
    @Event("zone:entered")
    public record ZoneEntered(
            @EntityRef long zone, @EntityRef long entity) {}

    /** It has gone out, died or been despawned, or it or the zone has become inert. */
    @Event("zone:left")
    public record ZoneLeft(@EntityRef long zone, @EntityRef long entity) {}

    /** The first player has come into a goal zone. */
    @Event("zone:goalReached")
    public record GoalReached(
            @EntityRef long zone, @EntityRef long entity) {}

    private InteractionEvents() {}
}
