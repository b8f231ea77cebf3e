package dev.colonnade.launcher;

import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Map;
import java.util.Optional;

/** What the {@link Launcher} runs. A game may declare options of its own with picocli's annotations. */
public interface Game {
    /** Describes the simulation, which each level gets a copy of. It is called once the options are set, which then override its seed and threads. */
    SimulationBuilder simulation();

    /** Sets the window and the asset roots. The options then override the size, and say where to draw. */
    default void configure(EngineBuilder engine) {}

    /** Spawns the first entities or loads the first level, and sets up the scene, the input and the hooks. The engine starts after it. */
    void start(Engine engine);

    /**
     * Whether the game plays itself and then quits, as a demo does. With no window it then runs to its end and not for 60
     * frames, as fast as it can.
     */
    default boolean playsItself() {
        return false;
    }

    /** Whether a run with no window should draw only one frame in 60 and the last, as when each takes seconds. It is asked after {@link #start}. */
    default boolean skipsUnseenFrames(Engine engine) {
        return playsItself();
    }

    /** Why the run has failed, as when a demo got stuck. The launcher prints it after the report, and exits with 1. */
    default Optional<String> failure() {
        return Optional.empty();
    }

    /** The game's own figures at the end of a run, for the report's {@code sample} key. */
    default Map<String, ?> figures(Engine engine) {
        return Map.of();
    }
}
