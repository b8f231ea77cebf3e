package dev.colonnade.console;

import dev.colonnade.ecs.Json;
import dev.colonnade.observe.EntityState;
import dev.colonnade.scene.Rotation;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lists, changes, pauses and times a running game. Use it on the game's thread, between steps. What it changes is changed
 * directly, so a history takes a keyframe. A wrong ID, name or value throws {@link IllegalArgumentException} and changes
 * nothing.
 */
public interface DebugConsole {
    // Entities

    /** The IDs of the entities of a class or its subclasses that have a tag, in spawn order. Null stands for any. */
    List<String> list(@Nullable String className, @Nullable String tag);

    EntityState show(String id);

    /** Spawns an entity with some of its state given, and returns its ID. */
    String spawn(String className, Map<String, ?> state);

    void despawn(String id);

    /**
     * Writes one field, such as {@code health}, {@code position.x} or {@code items.0}, as {@link Json} would hold it. A scene
     * entity is teleported to where that puts it.
     */
    void set(String id, String path, @Nullable Object value);

    void setPosition(String id, float x, float y, float z);

    /** Sets a rotation from {@linkplain Rotation#euler angles} in radians. */
    void setRotation(String id, float x, float y, float z);

    void setScale(String id, float x, float y, float z);

    // Time

    void pause();

    void resume();

    /** Pauses the game, and runs from 1 to 100,000 steps. It stops early at one that waits for a player's input. */
    void step(int steps);

    /** Sets the time scale: 0.5 is half speed, and 1 is normal. */
    void slow(double factor);

    /**
     * The mean time a step of the behaviors and of each system since the last call, summed over all threads. The first call
     * starts the measuring, so it is empty, as is one with no step before it.
     */
    SequencedMap<String, Duration> systemTimes();

    // Events

    /** Prints each event of a type, or that matches a pattern such as {@code level:*}, targeted ones too. */
    void logEvents(String pattern);

    void stopLogging();

    // Text

    /** Runs one line as the prompt would, and returns the answer. A mistake is answered, not thrown. */
    String execute(String line);

    /**
     * Adds a command of the game's own.
     *
     * @param help what {@code help} says of it
     * @param action gets the rest of the line, and returns the answer
     */
    void addCommand(String name, String help, UnaryOperator<String> action);

    /** Sets where logged events and the prompt's answers go. The default is standard error. */
    void setOutput(PrintStream stream);

    /**
     * Reads commands on a thread of its own, and runs each between two frames.
     *
     * @return what completes when the input has ended and its last command has run
     * @throws IllegalStateException if it is listening already
     */
    CompletableFuture<Void> listen(InputStream input);
}
