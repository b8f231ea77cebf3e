package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.interaction.Occupants;
import dev.colonnade.gameplay.interaction.ZoneTrigger;
import dev.colonnade.gameplay.interaction.ZoneTriggerView;
import dev.colonnade.gameplay.interaction.internal.entity.GoalFlagView;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.scene.Vector3;
import java.util.List;

/** The behavior of a {@link Zone}. */
@Behavior
final class ZoneBehavior {
    @OnCreate
    void watch(ZoneTriggerView view, GoalFlagView goal, Self self, Entities entities) {
        ZoneTrigger zone = view.get();
        Amounts.notNegative("zoneTrigger.radius", zone.radius());
        if (!zone.size().equals(Vector3.ZERO)) {
            Amounts.positive("zoneTrigger.size.x", zone.size().x());
            Amounts.positive("zoneTrigger.size.y", zone.size().y());
            Amounts.positive("zoneTrigger.size.z", zone.size().z());
        }
        if (goal.goalZone() || !zone.equals(ZoneTrigger.DEFAULTS) || entities.classOf(self.entity()) == Zone.class) {
            self.add(new Occupants(List.of(), 0, zone.trigger().isEmpty() ? 0 : GameRandom.seedOf(zone.trigger())));
        }
    }
}
