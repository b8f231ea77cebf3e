package dev.colonnade.samples.village;

import dev.colonnade.animation.Gait;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.entity.AttackBehaviorOps;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.SeekRef;
import dev.colonnade.steering.Separation;
import java.util.List;

/** It prowls where it came in, and runs at any player that it sees. */
@EntityClass(
        behaviors = Wolf.Prowling.class,
        components = {Agent.class, Seek.class, Roam.class, Separation.class},
        tags = "wolf")
interface Wolf extends Npc {
    Agent AGENT = Agent.of(4);
    Seek SEEK = Seek.NOTHING;
    Roam ROAM = Roam.within(2).withPauses(0.5f, 1.5f);
    Gait GAIT = Gait.of(1, 3.5f);
    CharacterBody CAPSULE = CharacterBody.DEFAULTS.withCapsule(0.45f, 1, 0.5f);
    Vitals VITALS = new Vitals(new Vitals.Gauge(70, 70, 0), Vitals.DEFAULTS.stamina());
    WolfSpawn DEFAULTS =
            new WolfSpawn().url("village/wolf.glb").deathAnimation("death").moves(List.of("bite"));

    @Behavior
    final class Prowling {
        private static final float SIGHT_METRES = 8;
        private static final float BITE_METRES = 1.7f;

        @OnUpdate
        void hunt(
                Self self,
                @With(Player.class) Query players,
                PositionLookup places,
                SeekRef seek,
                AttackBehaviorOps attacking) {
            long wolf = self.entity();
            long prey = Senses.nearest(wolf, players, places, SIGHT_METRES);
            boolean bites = prey != Entities.NONE && Senses.distance(places, wolf, prey) < BITE_METRES;
            seek.target(prey);
            seek.active(prey != Entities.NONE);
            seek.reach(BITE_METRES - 0.3f);
            if (bites) {
                attacking.setTarget(wolf, prey);
                attacking.attack(wolf, "bite");
            }
        }
    }
}
