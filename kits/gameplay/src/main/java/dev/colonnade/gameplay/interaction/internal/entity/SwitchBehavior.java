package dev.colonnade.gameplay.interaction.internal.entity;

import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.entity.Switchable;
import dev.colonnade.scene.VisibilityRef;

/** The behavior of a {@link Switchable} object. */
@Behavior
public final class SwitchBehavior {
    @OnCreate
    void start(InitialSwitchesView switches, VisibilityRef visibility, Self self) {
        boolean hidden = switches.startsHidden();
        boolean off = switches.startsOff();
        if (hidden) {
            visibility.visible(false);
        }
        if (hidden || off) {
            self.add(new Inert(hidden, off, false));
            self.add(new Intangible());
        }
    }
}
