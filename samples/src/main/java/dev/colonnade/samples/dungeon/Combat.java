package dev.colonnade.samples.dungeon;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Requires;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;

/** Health, and the behaviors that take it away and give it back. */
final class Combat {
    @State
    record Vitals(int health, int maxHealth) {}

    @Event("combat:damage")
    record Damage(int amount) {}

    @Event("combat:died")
    record Died(@EntityRef long killer) {}

    @Behavior
    static final class Mortal {
        static final Vitals DEFAULTS = new Vitals(100, 100);

        @OnEvent
        void hurt(DamageView damage, VitalsRef vitals, Self self, DiedEmitter died) {
            vitals.health(Math.max(0, vitals.health() - damage.amount()));
            if (vitals.health() == 0) {
                died.emit(damage.senderEntity());
                self.despawn();
            }
        }

        @Op
        boolean isHurt(VitalsView vitals) {
            return vitals.health() < vitals.maxHealth();
        }

        @Op
        void heal(VitalsRef vitals, int amount) {
            vitals.health(Math.min(vitals.maxHealth(), vitals.health() + amount));
        }
    }

    @Behavior
    static final class Regenerating {
        @Requires
        interface Healing {
            void heal(int amount);
        }

        @OnUpdate
        void regenerate(Healing own, Step step) {
            if (step.tick() % 20 == 0) {
                own.heal(1);
            }
        }
    }

    private Combat() {}
}
