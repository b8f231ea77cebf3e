package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What the story broadcasts. */
public final class StoryEvents {
    /**
     * Something has happened that beats, goals and achievements can listen for. The kit broadcasts those of the manual's table, and
     * a game may emit its own.
     *
     * @param name such as {@code area.enter}
     * @param subject the ID or name of what it happened to: the area, the item, the quest
     * @param actor who did it, or {@link Entities#NONE}
     * @param object the entity that it happened to, or {@link Entities#NONE}
     * @param amount how many or how much, which is 1 where there is nothing to count
     */
    @Event("story:event")
    public record StoryEvent(
            String name,
            String subject,
            @EntityRef long actor,
            @EntityRef long object,
            float amount) {}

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
