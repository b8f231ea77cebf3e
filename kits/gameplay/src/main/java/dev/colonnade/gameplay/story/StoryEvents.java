package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What the story broadcasts beside its {@link StoryEvent}. */
public final class StoryEvents {
    /**
     * A variable has got another value.
     *
     * @param owner the player or the object that it belongs to, or {@link Entities#NONE}
     */
    @Event("story:varChanged")
    public record VariableChanged(
            String name,
            String value,
            StoryScope scope,
            @EntityRef long owner) {}

    /**
     * An object has come to another page for a player.
     *
     * @param page its index, or -1 if none passes
     */
    @Event("story:page")
    public record PageChanged(
            String id, int page, String plays, @EntityRef long player) {}

    private StoryEvents() {}
}
