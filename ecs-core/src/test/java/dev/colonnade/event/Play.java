package dev.colonnade.event;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A game whose actors note each ping that they hear, and do whatever a test tells them to. */
final class Play {
    @Event("test:ping")
    record Ping(int number) {}

    /** No entity hears it. */
    @Event("news:rumor")
    record Rumor(int number) {}

    record Turn(Self self, PingEmitter pings, RumorEmitter rumors) {}

    @Behavior
    static final class Acting {
        @OnUpdate
        void update(@Writes Play play, Self self, PingEmitter pings, RumorEmitter rumors) {
            play.onUpdate.accept(new Turn(self, pings, rumors));
        }

        @OnEvent
        void hear(PingView ping, @Writes Play play, Self self, PingEmitter pings, RumorEmitter rumors) {
            play.heard.add(self.id() + ":" + ping.number());
            play.onPing.accept(ping, new Turn(self, pings, rumors));
        }
    }

    @EntityClass(behaviors = Acting.class)
    interface Actor {}

    Consumer<Turn> onUpdate = _ -> {};
    BiConsumer<PingView, Turn> onPing = (_, _) -> {};

    private final List<String> heard = new ArrayList<>();

    SimulationBuilder builder(String name) {
        return Simulation.builder(name).entityClasses(Actor.class).service(Play.class, this);
    }

    static long cast(Simulation simulation, String id) {
        return simulation.spawn(new ActorSpawn().withId(id));
    }

    /** Has the next actor that is updated do something, once. */
    void cue(Consumer<Turn> action) {
        onUpdate = turn -> {
            onUpdate = _ -> {};
            action.accept(turn);
        };
    }

    /** The pings that were heard since the last call, as {@code id:number}. */
    List<String> heard() {
        List<String> copy = List.copyOf(heard);
        heard.clear();
        return copy;
    }
}
