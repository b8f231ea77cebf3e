package dev.colonnade.scene;

import dev.colonnade.ecs.State;

/** Whether an entity is drawn and can be picked. Hiding an entity hides its descendants too. */
@State
public record Visibility(boolean visible) {
    public static final Visibility DEFAULTS = new Visibility(true);
}
