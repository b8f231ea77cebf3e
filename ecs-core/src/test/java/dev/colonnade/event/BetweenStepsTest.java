package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.OnDestroy;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BetweenStepsTest {
    @Event("guest:greeted")
    record Greeted(String word) {}

    @State
    record Manners(int greetings) {}

    @Behavior
    static final class Greeting {
        @OnCreate
        void arrive(GreetedEmitter greeted) {
            greeted.emit("hello");
        }

        @OnDestroy
        void leave(GreetedEmitter greeted) {
            greeted.emit("goodbye");
        }

        @OnEvent
        void count(GreetedView greeted, MannersRef manners) {
            manners.greetings(manners.greetings() + 1);
        }
    }

    @EntityClass(behaviors = Greeting.class)
    interface Guest {}

    private final EventBus bus = new EventBus();
    private final SimulationBuilder party =
            Simulation.builder("party").entityClasses(Guest.class).bus(bus);
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void listen() {
        bus.on(GreetedView.class, greeted -> heard.add(greeted.senderId().orElse(null) + " " + greeted.word()));
    }

    @Test
    void subscribersHearAHookAtTheNextDrainAndEntitiesInTheNextStep() {
        try (Simulation simulation = party.build()) {
            simulation.attach();
            long host = simulation.spawn(Guest.class);
            simulation.despawn(simulation.spawn(Guest.class));

            bus.drain();
            assertThat(heard).containsExactly("party-1 hello", "party-2 hello", "party-2 goodbye");
            assertThat(simulation.get(host, Manners.class).greetings()).isZero();

            simulation.step();
            assertThat(heard).hasSize(3);
            assertThat(simulation.get(host, Manners.class).greetings()).isEqualTo(3);
        }
    }

    @Test
    void aDetachedSimulationHoldsThemUntilItIsAttachedAndHashesTheSame() {
        try (Simulation simulation = party.build()) {
            simulation.spawn(Guest.class);
            long hash = simulation.stateHash();
            bus.drain();
            assertThat(heard).isEmpty();

            simulation.attach();
            bus.drain();

            assertThat(heard).containsExactly("party-1 hello");
            assertThat(simulation.stateHash()).isEqualTo(hash);
        }
    }
}
