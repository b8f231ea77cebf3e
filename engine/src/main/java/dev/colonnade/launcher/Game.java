package dev.colonnade.launcher;

import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;

/** What the {@link Launcher} runs. A game may declare options of its own with picocli's annotations. */
public interface Game {
    /** Describes the simulation. It is called once the options are set, which then override its seed and threads. */
    SimulationBuilder simulation();

    /** Spawns the first entities and sets up the scene. */
    void start(Engine engine);

    /** The game's own figures at the end of a run, for the report's {@code sample} key. */
    default Map<String, ?> figures(Engine engine) {
        return Map.of();
    }
}
