package dev.colonnade.samples.dungeon;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Tagged;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEnter;
import dev.colonnade.ecs.behavior.OnExit;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.behavior.StateMachine;

/** Picks a foe at random, and strikes it until it is dead. */
@Behavior(states = Fighter.Stance.class)
final class Fighter {
    enum Stance {
        SEARCHING,
        FIGHTING
    }

    @State
    record Arms(int strength, @EntityRef long foe, int windUp) {}

    private static final int WIND_UP_STEPS = 15;

    @OnUpdate(in = "SEARCHING")
    void search(
            Self self,
            ArmsRef arms,
            StateMachine<Stance> stance,
            @Tagged("hero") Query heroes,
            @Tagged("monster") Query monsters,
            GameRandom random) {
        Query foes = self.hasTag("hero") ? monsters : heroes;
        if (!foes.isEmpty()) {
            arms.foe(foes.get(random.wholeBetween(0, foes.size() - 1)));
            stance.transitionTo(Stance.FIGHTING);
        }
    }

    @OnEnter("FIGHTING")
    void raiseWeapon(ArmsRef arms) {
        arms.windUp(WIND_UP_STEPS);
    }

    @OnUpdate(in = "FIGHTING")
    void fight(ArmsRef arms, StateMachine<Stance> stance, Entities entities, DamageEmitter damage, GameRandom random) {
        arms.windUp(arms.windUp() - 1);
        if (!entities.isAlive(arms.foe())) {
            stance.transitionTo(Stance.SEARCHING);
        } else if (arms.windUp() == 0) {
            damage.emitTo(arms.foe(), random.wholeBetween(1, arms.strength()));
            arms.windUp(WIND_UP_STEPS);
        }
    }

    @OnExit("FIGHTING")
    void lowerWeapon(ArmsRef arms) {
        arms.foe(Entities.NONE);
    }
}
