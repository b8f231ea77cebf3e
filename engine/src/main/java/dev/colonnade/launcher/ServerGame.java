package dev.colonnade.launcher;

import dev.colonnade.engine.Engine;
import java.util.Map;
import java.util.OptionalInt;

/**
 * A game that nobody sees and that steps its engine itself, as a server does. Its engine has no display. Of the launcher's options it has
 * those for the length of the run, the seed, the threads and the report, and the others are refused.
 */
public interface ServerGame extends Game {
    /**
     * Comes first. An {@link IllegalArgumentException} refuses the options as wrong.
     *
     * @param given all on the command line, each with its last value as it was typed
     */
    default void checkOptions(Map<String, String> given) {}

    /** Runs so many frames as fast as it can, or with none for as long as it sees fit. It comes after {@link #start}, and the report after it. */
    void serve(Engine engine, OptionalInt frames);
}
