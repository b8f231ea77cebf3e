package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.behavior.Behaviors;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.world.Environment;

/** The parts of a simulation that its systems can reach. */
public record Surroundings(Environment environment, SimulationEvents events, Behaviors behaviors) {}
