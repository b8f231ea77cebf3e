package dev.colonnade.samples.arena.online;

import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.net.client.ClientWorld;
import dev.colonnade.samples.server.realm.Predictors;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;

/** Gives the client each zone's level with none of its entities, and a simulation to predict in. */
record Zones(LevelManager levels, Predictors predictors) implements ClientWorld {
    @Override
    public Simulation enter(String zone) {

        if (levels.current().filter(level -> level.name().equals(zone)).isEmpty()) {
            levels.await(levels.transition(Transition.to(zone).forRestore()));
        }
        return levels.current().orElseThrow().simulation();
    }

    @Override
    public Optional<Simulation> predictor(String zone) {
        return Optional.of(predictors.of(zone));
    }
}
