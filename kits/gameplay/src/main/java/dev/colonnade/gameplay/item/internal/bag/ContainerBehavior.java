package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.entity.Lootable;
import dev.colonnade.gameplay.interaction.InteractableRef;
import dev.colonnade.gameplay.interaction.Usable;

/** The behavior of a {@link Lootable}. */
@Behavior
public final class ContainerBehavior {
    public static final String PROMPT = "Open";

    @OnCreate
    void offer(InteractableRef interactable, Self self) {
        if (interactable.label().isEmpty()) {
            interactable.label(PROMPT);
            self.add(new Usable(0));
        }
    }
}
