package dev.colonnade.behavior;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.OnDestroy;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnStateReady;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Position;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Entities whose hooks do what a test tells them, and the log of the hooks that ran. */
final class Play {
    @State
    record Part(int count, String line) {}

    @Event("play:bell")
    record Bell() {}

    /** The parameters of a hook. */
    record Cue(Self self, SimulationView simulation, PartRef part, LeadOps leads, BellEmitter bell) {}

    @Behavior
    static final class Lead {
        @OnStateReady
        void ready(Self self, SimulationView simulation, PartRef part, @Writes Play play) {
            play.run("ready", new Cue(self, simulation, part, null, null));
        }

        @OnCreate
        void create(Self self, SimulationView view, PartRef part, LeadOps leads, BellEmitter bell, @Writes Play play) {
            play.run("create", new Cue(self, view, part, leads, bell));
        }

        @OnUpdate
        void update(Self self, SimulationView view, PartRef part, LeadOps leads, BellEmitter bell, @Writes Play play) {
            play.run("update", new Cue(self, view, part, leads, bell));
        }

        @OnDestroy
        void destroy(Self self, SimulationView view, PartRef part, LeadOps leads, BellEmitter bell, @Writes Play play) {
            play.run("destroy", new Cue(self, view, part, leads, bell));
        }

        @Op
        void perform(Self self, SimulationView view, PartRef part, LeadOps leads, BellEmitter bell, Consumer<Cue> act) {
            act.accept(new Cue(self, view, part, leads, bell));
        }
    }

    @Behavior
    static final class Echo {
        @OnStateReady
        void ready(@Writes Play play) {
            play.log.add("echo ready");
        }

        @OnCreate
        void create(@Writes Play play) {
            play.log.add("echo create");
        }

        @OnUpdate
        void update(@Writes Play play) {
            play.log.add("echo update");
        }

        @OnEvent
        void hear(BellView bell, @Writes Play play) {
            play.log.add("echo bell from " + bell.senderId().orElse(null));
        }

        @OnDestroy
        void destroy(@Writes Play play) {
            play.log.add("echo destroy");
        }
    }

    @EntityClass(behaviors = Lead.class)
    interface Actor {}

    @EntityClass(components = Position.class)
    interface Dancer extends Actor {}

    @EntityClass(behaviors = Echo.class)
    interface Duo extends Actor {}

    private final List<String> log = new ArrayList<>();
    private final Map<String, Consumer<Cue>> acts = new HashMap<>();

    Simulation build(Class<?>... systems) {
        return Fixtures.builder(systems)
                .entityClasses(Actor.class, Dancer.class, Duo.class)
                .service(Play.class, this)
                .build();
    }

    /** Says what to do in a hook, such as "update", or in one entity's, such as "test-1 update". */
    void on(String hook, Consumer<Cue> act) {
        acts.put(hook, act);
    }

    /** The hooks that run during some work. */
    List<String> during(Runnable work) {
        log.clear();
        work.run();
        return List.copyOf(log);
    }

    private void run(String hook, Cue cue) {
        String entry = cue.self().id() + " " + hook;
        log.add(entry);
        acts.getOrDefault(entry, acts.getOrDefault(hook, _ -> {})).accept(cue);
    }
}
