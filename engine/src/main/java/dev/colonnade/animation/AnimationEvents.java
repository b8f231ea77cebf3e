package dev.colonnade.animation;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What clips tell. Each event is sent to the entity that plays, and systems read them all. */
public final class AnimationEvents {
    /** What a clip event stands for. The engine only reports it. */
    public enum Kind {
        FOOT_L,
        FOOT_R,
        SOUND,
        STORY
    }

    /**
     * A clip that does not loop has reached its end, or backwards its start.
     *
     * @param clip the name that it was played by
     * @param layer empty unless it was played on one
     */
    @Event("animation:end")
    public record ClipEnd(@EntityRef long entity, String clip, String layer) {}

    /**
     * A clip has passed a time that its model marks.
     *
     * @param clip the key of the clip's own name, for {@link Animations#nameOf}. Text would make garbage of every footstep.
     * @param seconds the marked time
     */
    @Event("animation:event")
    public record ClipEvent(@EntityRef long entity, int clip, Kind kind, String name, float seconds) {}

    private AnimationEvents() {}
}
