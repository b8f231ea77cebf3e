package dev.colonnade.input;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A router connected to a simulation whose one entity notes what it hears, and whose one system notes what it polls. */
final class Rig implements AutoCloseable {
    /** What the simulation's code has seen. */
    static final class Notes {
        final List<String> heard = new ArrayList<>();
        Consumer<Actions> onStep = _ -> {};
        Consumer<EventView> onEvent = _ -> {};
    }

    @Behavior
    static final class Noting {
        @OnEvent("action:*")
        void note(EventView event, @Writes Notes notes) {
            notes.heard.add(describe(event));
            notes.onEvent.accept(event);
        }
    }

    @EntityClass(behaviors = Noting.class)
    interface Witness {}

    static final class Polling {
        private Polling() {}

        @EachStep
        static void poll(@Reads Actions actions, @Writes Notes notes) {
            notes.onStep.accept(actions);
        }
    }

    final Notes notes = new Notes();
    final Simulation simulation = Simulation.builder("test")
            .entityClasses(Witness.class)
            .systems(Polling.class)
            .service(Notes.class, notes)
            .build();
    final InputRouter input = new InputRouter(simulation.bus());
    final DeviceInput devices = input.devices();
    final Actions actions = input.actions();
    final Subscription connection = input.connect(simulation);

    private final List<String> subscribed = new ArrayList<>();

    Rig(Binding... bindings) {
        simulation.spawn(Witness.class);
        simulation.bus().on("action:*", event -> subscribed.add(describe(event)));
        input.bind(bindings);
    }

    /** Such as {@code jump true}, or for another player than 0, {@code jump true by 1}. */
    static String describe(EventView event) {
        String text = event.eventType().substring("action:".length()) + " " + event.payload();
        return text.replaceAll("\\{\"player\": ?(\\d+), ?\"value\": ?(.*)}", "$2 by $1")
                .replace(" by 0", "");
    }

    /** Routes a frame without a step, and returns what the subscribers heard since the last call. */
    List<String> frame() {
        input.route();
        simulation.bus().drain();
        List<String> heard = List.copyOf(subscribed);
        subscribed.clear();
        return heard;
    }

    List<String> press(Key key) {
        devices.key(key, true);
        return frame();
    }

    List<String> release(Key key) {
        devices.key(key, false);
        return frame();
    }

    void tap(Key key) {
        devices.key(key, true);
        devices.key(key, false);
    }

    /** Runs a step, and returns what the entity heard in it. */
    List<String> step() {
        notes.heard.clear();
        simulation.step();
        return List.copyOf(notes.heard);
    }

    /** Runs a step, and returns what polling an action gave in it, such as {@code 1.0 held pressed}. */
    String poll(String action) {
        StringBuilder polled = new StringBuilder();
        notes.onStep = seen -> polled.append(stateOf(seen, action));
        step();
        return polled.toString();
    }

    static String stateOf(Actions actions, String action) {
        return actions.value(action)
                + (actions.isHeld(action) ? " held" : "")
                + (actions.wasPressed(action) ? " pressed" : "")
                + (actions.wasReleased(action) ? " released" : "");
    }

    @Override
    public void close() {
        simulation.close();
    }
}
