package dev.colonnade.samples.dungeon;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.samples.dungeon.Combat.Mortal;
import dev.colonnade.samples.dungeon.Combat.Regenerating;
import dev.colonnade.samples.dungeon.Looting.Lock;
import dev.colonnade.samples.dungeon.Looting.Looter;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.util.List;
import java.util.Map;

/** A hero fights the rats of a nest, and picks a chest's lock. It runs with a bare {@code java -cp}. */
public final class Dungeon {
    @EntityClass(behaviors = {NamedBehavior.class, Mortal.class, Fighter.class})
    interface Creature {}

    @EntityClass(
            behaviors = {Regenerating.class, Looter.class},
            tags = "hero")
    interface Hero extends Creature {
        HeroSpawn DEFAULTS = new HeroSpawn().strength(8);
    }

    @EntityClass(tags = "monster")
    interface Rat extends Creature {
        RatSpawn DEFAULTS =
                new RatSpawn().displayName("A rat").health(10).maxHealth(10).strength(2);
    }

    @EntityClass(behaviors = Breeding.class)
    interface Nest {}

    @EntityClass(behaviors = Lock.class)
    interface Chest {}

    @Behavior
    static final class Breeding {
        @OnUpdate
        void breed(Self self, SimulationView simulation, RatSpawn rat, Step step) {
            if (step.tick() % 60 == 0) {
                simulation.spawn(rat.withParent(self.entity()));
            }
        }
    }

    @Resource
    record Tally(int deaths, int damage) {}

    interface Bookkeeping {
        @EachStep
        static void count(DiedEvents deaths, DamageEvents hits, TallyRef tally) {
            tally.deaths(tally.deaths() + deaths.eventCount());
            for (int i = 0; i < hits.eventCount(); i++) {
                tally.damage(tally.damage() + hits.amount(i));
            }
        }
    }

    private Dungeon() {}

    /** Plays ten seconds, telling what happens, and rolls back to show that it ends the same. */
    public static void main(String[] args) {
        try (Simulation simulation = describe().build()) {
            populate(simulation);
            simulation
                    .bus()
                    .on(
                            DiedView.class,
                            died -> System.out.println(died.senderId().orElseThrow() + " dies"));
            simulation.bus().on("loot:*", event -> System.out.println(event.eventType() + " " + event.payload()));
            OpenEmitter open = simulation.bus().emitter(OpenEmitter.class);
            History history = simulation.keepHistory(120);
            while (simulation.tick() < 600) {
                if (simulation.tick() % 100 == 0) {
                    open.emit("chest");
                }
                simulation.step();
            }
            Snapshot before = simulation.snapshot();
            history.rollBack(120);
            System.out.println(simulation.state(simulation.find("ada")));
            System.out.println(simulation.resource(Tally.class));
            System.out.println(
                    before.diff(simulation.snapshot()).map(Object::toString).orElse("The replay ends the same"));
        }
    }

    static SimulationBuilder describe() {
        return Simulation.builder("dungeon")
                .entityClasses(Hero.class, Rat.class, Nest.class, Chest.class)
                .systems(Bookkeeping.class);
    }

    static void populate(Simulation simulation) {
        simulation.spawn(new HeroSpawn().displayName("Ada").withId("ada"));
        simulation.spawn("Chest", Map.of("items", List.of("sword", "lantern")), "chest");
        simulation.spawn(Nest.class);
    }
}
