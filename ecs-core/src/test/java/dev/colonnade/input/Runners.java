package dev.colonnade.input;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;

/** A game that takes input in every way: typed events in a behavior and a system, and polling in a parallel system. */
final class Runners {
    @Event("action:leap")
    record Leap(int player, boolean value) {}

    @Event("action:turn")
    record Turn(int player, float value) {}

    @Component
    record Body(int player, float x, float heading) {}

    @Component
    record Diary(long order) {}

    @Behavior
    static final class Leaping {
        @OnEvent
        void leap(LeapView leap, DiaryRef diary) {
            diary.order(diary.order() * 31 + leap.player() + 1);
        }
    }

    @EntityClass(
            behaviors = Leaping.class,
            components = {Body.class, Diary.class})
    interface Runner {}

    private Runners() {}

    @EachEntity
    static void run(BodyRef body, @Reads Actions actions) {
        body.x(body.x() + actions.value("run", body.player()) + (actions.wasPressed("leap", body.player()) ? 100 : 0));
    }

    @EachEntity
    static void turn(BodyRef body, TurnEvents turns) {
        for (int i = 0; i < turns.eventCount(); i++) {
            body.heading(body.heading() + (turns.player(i) == body.player() ? turns.value(i) : 0));
        }
    }

    static SimulationBuilder builder() {
        return Simulation.builder("runners").entityClasses(Runner.class).systems(Runners.class);
    }

    static InputRouter router(EventBus bus) {
        InputRouter input = new InputRouter(bus);
        input.bind(
                Binding.trigger("leap", Key.SPACE),
                Binding.value("run", Key.W),
                Binding.value("run", GamepadAxis.LEFT_X),
                Binding.delta("turn", MouseAxis.MOVEMENT_X));
        return input;
    }
}
