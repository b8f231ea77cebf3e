package dev.colonnade.snapshot;

import dev.colonnade.ecs.Added;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Removed;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Tagged;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnDestroy;
import dev.colonnade.ecs.behavior.OnEnter;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.PositionRef;
import dev.colonnade.fixture.Shield;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A game that a seed makes up: its systems, its cast, its input and its direct changes. It uses all that is state. */
record RandomGame(long seed) {
    enum Mood {
        CALM,
        WILD
    }

    @State
    record Diary(
            String text, List<String> rumors, @EntityRef long friend) {}

    @Component
    record Badge(String title) {}

    @Resource
    record Census(long digest) {}

    @Event("game:gossip")
    record Gossip(String text, int hops) {}

    @Behavior(states = Mood.class)
    static final class Roaming {
        @OnUpdate
        void act(
                Self self,
                DiaryRef diary,
                StateMachine<Mood> mood,
                SimulationView simulation,
                GameRandom random,
                GossipEmitter gossip) {
            switch (random.wholeBetween(0, 15)) {
                case 0 -> self.despawn();
                case 1 -> diary.friend(simulation.spawn(new RoamerSpawn().withParent(self.entity())));
                case 2 -> diary.friend(simulation.spawn(new RoamerSpawn().withId("given" + random.nextLong())));
                case 3 -> self.addTag("tag" + random.wholeBetween(0, 2));
                case 4 -> self.removeTag("tag" + random.wholeBetween(0, 2));
                case 5 -> self.add(new Badge("b".repeat(random.wholeBetween(0, 300))));
                case 6 -> self.remove(Badge.class);
                case 7 -> self.setParent(Entities.NONE);
                case 8 -> gossip.emitTo(diary.friend(), self.id(), 3);
                case 9 -> mood.transitionTo(random.pick(List.of(Mood.values())));
                default -> diary.text("t".repeat(random.wholeBetween(0, 100)));
            }
        }

        @OnEnter("WILD")
        void rage(Self self) {
            self.add(new Shield(1));
        }

        @OnEvent
        void listen(GossipView heard, DiaryRef diary, GossipEmitter gossip) {
            diary.rumors(Stream.concat(Stream.of(heard.text()), diary.rumors().stream())
                    .limit(4)
                    .toList());
            if (heard.hops() > 0) {
                gossip.emitTo(diary.friend(), heard.text(), heard.hops() - 1);
            }
        }

        @OnDestroy
        void part(Self self, GossipEmitter gossip) {
            gossip.emitTo(self.parent(), "gone", 0);
        }
    }

    @EntityClass(behaviors = Roaming.class, components = Position.class)
    interface Roamer {}

    interface Drifting {
        @EachEntity
        static void drift(
                long entity, PositionRef position, GameRandom random, Commands commands, GossipEmitter gossip) {
            position.x(position.x() + random.nextFloat());
            if (random.chance(0.01)) {
                commands.despawn(entity);
                commands.addTag(commands.spawn(Mover.class), "tag0");
                gossip.emitTo(commands.spawn(Roamer.class), "welcome", 0);
            }
        }
    }

    interface Surveying {
        @EachStep
        @Schedule(every = 3)
        static void survey(
                GossipEvents gossip,
                @Added(Badge.class) Query badged,
                @Removed(Position.class) Query gone,
                CensusRef census) {
            for (int i = 0; i < gossip.eventCount(); i++) {
                census.digest(31 * census.digest() + gossip.text(i).hashCode() + gossip.senderEntity(i));
            }
            census.digest(31 * census.digest() + Arrays.hashCode(badged.toArray()) + Arrays.hashCode(gone.toArray()));
        }
    }

    interface Watching {
        @EachStep
        static void watch(@Changed(Badge.class) Query changed, @Tagged("tag0") Query tagged, CensusRef census) {
            census.digest(
                    31 * census.digest() + Arrays.hashCode(changed.toArray()) + Arrays.hashCode(tagged.toArray()));
        }
    }

    SimulationBuilder builder() {
        Random random = new Random(GameRandom.derive(seed, -1));
        List<Class<?>> systems = new ArrayList<>(List.of(Drifting.class, Surveying.class, Watching.class));
        Collections.shuffle(systems, random);
        return Simulation.builder("game")
                .seed(seed)
                .entityClasses(Roamer.class, Mover.class)
                .components(Badge.class, Shield.class)
                .systems(systems.subList(0, 1 + random.nextInt(3)).toArray(Class<?>[]::new));
    }

    /** Runs the steps up to a tick. What happens between them depends only on the seed, the tick and the state. */
    void play(Simulation simulation, long untilTick) {
        while (simulation.tick() < untilTick) {
            GameRandom random = new GameRandom(GameRandom.derive(seed, simulation.tick()));
            if (simulation.tick() == 0) {
                simulation.spawnMany(Roamer.class, random.wholeBetween(5, 60));
                simulation.spawnMany(Mover.class, random.wholeBetween(0, 1500));
            }
            meddle(simulation, random);
            simulation.step();
        }
    }

    private static void meddle(Simulation simulation, GameRandom random) {
        Query roamers = simulation.query(Filter.with(Roamer.class));
        long someone = roamers.isEmpty()
                ? simulation.spawn(Roamer.class)
                : roamers.get(random.wholeBetween(0, roamers.size() - 1));
        String system = random.pick(simulation.systems().names());
        switch (random.wholeBetween(0, 15)) {
            case 0 -> simulation.despawn(someone);
            case 1 -> simulation.spawn(new RoamerSpawn().withParent(someone).withId("at" + simulation.tick()));
            case 2 -> simulation.add(someone, new Badge("direct"));
            case 3 -> simulation.addTag(someone, "tag0");
            case 4 ->
                simulation.systems().setEnabled(system, !simulation.systems().isEnabled(system));
            case 5 -> simulation.systems().run(system);
            case 6 -> simulation.trimMemory();
            case 7, 8 -> simulation.emitter(GossipEmitter.class).emit("all" + random.nextLong(), 1);
            default -> simulation.emitter(GossipEmitter.class).emitTo(someone, "one", 2);
        }
    }
}
