package dev.colonnade.samples.arena.online;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.samples.server.realm.Steer;
import dev.colonnade.simulation.SimulationBuilder;

/** Holds the local player's controls from one step, until they are sent. */
final class Wheel {
    private Steer steer = Steer.of(0, 0, 0, 0);

    static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy().ownService(Wheel.class, Wheel::new).systems(Reading.class);
    }

    Steer steer() {
        return steer;
    }

    /** A step's actions have each press once, however the frames fall. */
    interface Reading {
        @EachStep
        static void read(@Reads Actions actions, @Writes Wheel wheel) {
            wheel.steer = Steer.of(actions, 0);
        }
    }
}
