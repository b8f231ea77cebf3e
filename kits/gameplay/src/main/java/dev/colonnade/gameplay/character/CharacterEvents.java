package dev.colonnade.gameplay.character;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.gameplay.ground.GroundType;
import org.jspecify.annotations.Nullable;

/** What {@link ClipSounds} tells the bus's subscribers. No entity or system hears these; they hear the engine's clip events. */
public final class CharacterEvents {
    /**
     * A character's clip has passed an event.
     *
     * @param model the character's ID
     * @param t the marked time, in seconds
     * @param ground what a foot came down on, and otherwise null
     */
    @Event("character:animEvent")
    public record AnimEvent(
            String model,
            String clip,
            AnimationEvents.Kind kind,
            String name,
            float t,
            @Nullable GroundType ground) {}

    /**
     * A step has been played, at a point that is measured as entities' positions are.
     *
     * @param sound as {@link ClipSounds#playFootstep} returns it
     * @param model the character's ID
     * @param side {@code left} or {@code right}
     */
    @Event("character:footstep")
    public record Footstep(
            GroundType type, String sound, String bus, float x, float y, float z, String model, String side) {}

    private CharacterEvents() {}
}
