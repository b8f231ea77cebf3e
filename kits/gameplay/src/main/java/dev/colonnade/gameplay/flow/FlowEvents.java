package dev.colonnade.gameplay.flow;

import dev.colonnade.ecs.event.Event;

/** What a {@link GameFlow} emits. A slot's name is empty where there is none. */
public final class FlowEvents {
    /** The picture starts to fade out. Only subscribers hear it. */
    @Event("flow:leaving")
    public record SlotLeaving(String from, String to, String reason) {}

    /** A slot has started, and its entities hear it in their next step. Loading a save does not emit it. */
    @Event("flow:entered")
    public record SlotEntered(String slot, ScreenType screenType) {}

    private FlowEvents() {}
}
