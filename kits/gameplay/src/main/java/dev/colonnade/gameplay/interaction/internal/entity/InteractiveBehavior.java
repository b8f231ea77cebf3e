package dev.colonnade.gameplay.interaction.internal.entity;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.entity.Interactive;
import dev.colonnade.gameplay.interaction.InteractableView;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.internal.Amounts;

/** The behavior of an {@link Interactive} object. */
@Behavior
public final class InteractiveBehavior {
    @OnCreate
    void offer(InteractableView interactable, UseSettingsView handling, Self self) {
        Amounts.notNegative("range", handling.range());
        Amounts.notNegative("interactable.cooldown", interactable.cooldown());
        if (!interactable.label().isEmpty() || !interactable.script().isEmpty()) {
            self.add(new Usable(0));
        }
    }
}
