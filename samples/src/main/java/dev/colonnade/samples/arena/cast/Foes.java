package dev.colonnade.samples.arena.cast;

import dev.colonnade.animation.Gait;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Navigator;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.Separation;
import java.util.List;

/** The enemies. They have one mind, {@link Hunting}, and differ in their moves and in how near they come. */
public final class Foes {
    @EntityClass(
            behaviors = Hunting.class,
            components = {Agent.class, Seek.class, Roam.class, Navigator.class, Separation.class},
            tags = "foe")
    public interface Foe extends Npc {
        Agent AGENT = Agent.of(3);
        Seek SEEK = Seek.NOTHING;
        Roam ROAM = Roam.within(1.5f);
        Gait GAIT = Gait.of(1.8f, 5);
    }

    @EntityClass
    public interface Guard extends Foe {
        GuardSpawn DEFAULTS = new GuardSpawn()
                .url("characters/guard.glb")
                .deathAnimation("death")
                .moves(List.of("cleave"))
                .sight(8)
                .reach(1.9f);
    }

    @EntityClass
    public interface Imp extends Foe {
        Vitals VITALS = new Vitals(new Vitals.Gauge(45, 45, 0), Vitals.DEFAULTS.stamina());
        ImpSpawn DEFAULTS = new ImpSpawn()
                .url("characters/imp.glb")
                .deathAnimation("death")
                .moves(List.of("fireball"))
                .sight(11)
                .reach(7);
    }

    private Foes() {}
}
