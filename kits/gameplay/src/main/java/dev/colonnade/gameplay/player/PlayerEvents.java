package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What players tell of, as broadcasts. */
public final class PlayerEvents {
    /** A player's {@link AnimationRole} has changed. */
    @Event("player:stateChanged")
    public record PlayerStateChanged(@EntityRef long entity, int player, AnimationRole role, AnimationRole previous) {}

    /**
     * A character has been selected.
     *
     * @param entity the player that it is for, or {@link Entities#NONE} where there is none yet
     */
    @Event("character:selected")
    public record CharacterSelected(
            String character, @EntityRef long entity) {}

    private PlayerEvents() {}
}
