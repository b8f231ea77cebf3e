package dev.colonnade.console.internal;

import dev.colonnade.console.DebugConsole;
import dev.colonnade.figures.Figures;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.concurrent.Executor;

/** What a {@link DebugConsole} controls. Its tasks run on the simulation's thread, between steps. */
public interface ConsoleTarget extends Executor {
    /** The simulation that is being run now. */
    Simulation simulation();

    EventBus bus();

    /** The frame figures. */
    Figures figures();

    void pause();

    void resume();

    void setTimeScale(double scale);

    /** Runs one step now, paused or not, with all that the target does for each of its steps. */
    void step();

    /** Ends the game. Any thread may call this. */
    void quit();
}
