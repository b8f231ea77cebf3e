package dev.colonnade.simulation;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.HealthCommands;
import dev.colonnade.fixture.ShieldCommands;
import dev.colonnade.fixture.TargetCommands;
import java.util.function.Consumer;

/** A system that gives whatever commands a test tells it to. */
final class Script {
    record Orders(Commands entities, HealthCommands health, ShieldCommands shields, TargetCommands targets) {}

    private Consumer<Orders> next = _ -> {};

    @EachStep
    static void run(
            @Writes Script script,
            Commands entities,
            HealthCommands health,
            ShieldCommands shields,
            TargetCommands targets) {
        script.next.accept(new Orders(entities, health, shields, targets));
    }

    Simulation build() {
        return Fixtures.builder(Script.class).service(Script.class, this).build();
    }

    /** Runs one step, in which the system gives these commands. */
    void step(Simulation simulation, Consumer<Orders> commands) {
        next = commands;
        simulation.step();
    }
}
