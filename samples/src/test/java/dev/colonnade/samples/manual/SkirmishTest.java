package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The code of the pages on entities and systems. */
class SkirmishTest {
    @Component
    record Health(int points) {
        static final Health DEFAULTS = new Health(100);
    }

    @Component
    record Attack(@EntityRef long target, int damage) {}

    @Resource
    record Score(int kills) {}

    @EntityClass(components = Health.class)
    interface Creature {}

    @EntityClass
    interface Rat extends Creature {
        Health HEALTH = new Health(10);
    }

    interface Combat {
        @EachEntity
        static void strike(AttackView attack, HealthCommands health) {
            health.addToPoints(attack.target(), -attack.damage());
        }

        @EachEntity
        static void die(long entity, HealthView health, Commands commands, ScoreReduction score) {
            if (health.points() <= 0) {
                commands.despawn(entity);
                score.addToKills(1);
            }
        }

        @EachStep
        @Schedule(every = 60)
        static void healTheWeakest(@With(Creature.class) Query creatures, HealthEditor health) {
            if (!creatures.isEmpty()) {
                long weakest = creatures.sortBy(health::points).get(0);
                health.points(weakest, health.points(weakest) + 5);
            }
        }
    }

    @AutoClose
    private final Simulation simulation = Simulation.builder("skirmish")
            .entityClasses(Creature.class, Rat.class)
            .systems(Combat.class)
            .build();

    @Test
    void entitiesAreSpawnedChangedAndFound() {
        long rat = simulation.spawn(Rat.class);
        long hero = simulation.spawn(Creature.class, new Health(80));
        simulation.add(hero, new Attack(rat, 4));

        HealthEditor health = simulation.access(HealthEditor.class);
        health.points(hero, health.points(hero) + 1);

        simulation.query(Filter.with(Creature.class).without(Attack.class)).forEach(simulation::despawn);

        assertThat(health.points(hero)).isEqualTo(81);
        assertThat(simulation.find("skirmish-1")).isEqualTo(Entities.NONE);
    }

    @Test
    void aRatThatIsHealedOnceLastsFourBlows() {
        long rat = simulation.spawn(Rat.class);
        simulation.spawn(Creature.class, new Attack(rat, 4));

        simulation.advance(3.0 / 60);
        assertThat(simulation.get(rat, Health.class)).isEqualTo(new Health(3));
        simulation.step();

        assertThat(simulation.isAlive(rat)).isFalse();
        assertThat(simulation.resource(Score.class)).isEqualTo(new Score(1));
    }
}
