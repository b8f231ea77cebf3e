package dev.colonnade.console.internal;

import dev.colonnade.console.DebugConsole;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.observe.EntityState;
import dev.colonnade.observe.ObservedEvent;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Teleport;
import dev.colonnade.simulation.Profile;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Carries out the console's calls and commands on its target. */
public final class CommandConsole implements DebugConsole, AutoCloseable {
    private static final int MAX_STEPS = 100_000;

    private final ConsoleTarget target;
    private final ConsoleCommands commands;
    private final Map<String, Subscription> logs = new LinkedHashMap<>();
    private volatile PrintStream output = System.err;
    private @Nullable Prompt prompt;
    private @Nullable Simulation profiled;
    private @Nullable Profile profile;

    public CommandConsole(ConsoleTarget target) {
        this.target = target;
        commands = new ConsoleCommands(this, target);
    }

    @Override
    public List<String> list(@Nullable String className, @Nullable String tag) {
        return LongStream.of(select(className, tag))
                .mapToObj(target.simulation()::id)
                .toList();
    }

    @Override
    public EntityState show(String id) {
        return EntityState.of(target.simulation(), entity(id));
    }

    @Override
    public String spawn(String className, Map<String, ?> state) {
        classNamed(className);
        return target.simulation().id(target.simulation().spawn(className, state));
    }

    @Override
    public void despawn(String id) {
        target.simulation().despawn(entity(id));
    }

    @Override
    public void set(String id, String path, @Nullable Object value) {
        Simulation simulation = target.simulation();
        long entity = entity(id);
        List<String> names = List.of(path.split("\\.", -1));
        simulation.setState(
                entity, patch(simulation.state(entity), names, value).asMap());
        if (simulation.has(entity, Teleport.class)) {
            simulation.set(entity, Teleport.NOW);
        }
    }

    @Override
    public void setPosition(String id, float x, float y, float z) {
        set(id, "position", Map.of("x", x, "y", y, "z", z));
    }

    @Override
    public void setRotation(String id, float x, float y, float z) {
        Rotation turn = Rotation.euler(x, y, z);
        set(id, "rotation", Map.of("x", turn.x(), "y", turn.y(), "z", turn.z(), "w", turn.w()));
    }

    @Override
    public void setScale(String id, float x, float y, float z) {
        set(id, "scale", Map.of("x", x, "y", y, "z", z));
    }

    @Override
    public void pause() {
        target.pause();
    }

    @Override
    public void resume() {
        target.resume();
    }

    @Override
    public void step(int steps) {
        if (steps < 1 || steps > MAX_STEPS) {
            throw new IllegalArgumentException("The steps must be from 1 to " + MAX_STEPS + ", not " + steps);
        }
        target.pause();
        for (int i = 0; i < steps && target.simulation().isReady(); i++) {
            target.step();
        }
    }

    @Override
    public void slow(double factor) {
        target.setTimeScale(factor);
    }

    @Override
    public SequencedMap<String, Duration> systemTimes() {
        SequencedMap<String, Duration> times = new LinkedHashMap<>();
        if (profile != null && target.simulation().equals(profiled) && profile.steps() > 0) {
            long steps = profile.steps();
            profile.times().forEach((name, total) -> times.put(name, total.dividedBy(steps)));
        }
        stopProfile();
        profiled = target.simulation();
        profile = profiled.profile();
        return times;
    }

    @Override
    public void logEvents(String pattern) {
        logs.computeIfAbsent(
                pattern,
                _ -> target.bus().trace(pattern, event -> output.println(ConsoleText.of(ObservedEvent.of(event)))));
    }

    @Override
    public void stopLogging() {
        logs.values().forEach(Subscription::close);
        logs.clear();
    }

    @Override
    public String execute(String line) {
        return commands.execute(line);
    }

    @Override
    public void addCommand(String name, String help, UnaryOperator<String> action) {
        commands.add(name, "", help, arguments -> action.apply(arguments.rest()));
    }

    @Override
    public void setOutput(PrintStream stream) {
        output = stream;
    }

    @Override
    public CompletableFuture<Void> listen(InputStream input) {
        if (prompt != null) {
            throw new IllegalStateException("The console is listening already.");
        }
        prompt = new Prompt(input, () -> output, target, this::execute);
        return prompt.start();
    }

    /** Stops logging, measuring and listening. Safe to call twice. */
    @Override
    public void close() {
        stopLogging();
        stopProfile();
        if (prompt != null) {
            prompt.stop();
        }
    }

    long[] select(@Nullable String className, @Nullable String tag) {
        Filter filter = className == null ? Filter.with() : Filter.with(classNamed(className));
        return target.simulation()
                .query(tag == null ? filter : filter.tagged(tag))
                .sortBySpawnOrder()
                .toArray();
    }

    /** A tree that holds just the value. Each object on the way is copied whole, since a map is replaced and not merged. */
    private static Json patch(Json bag, List<String> path, @Nullable Object value) {
        return Json.of(Map.of(path.getFirst(), replace(bag.get(path.getFirst()), path.subList(1, path.size()), value)));
    }

    private static Json replace(Json tree, List<String> path, @Nullable Object value) {
        if (path.isEmpty()) {
            return Json.of(value);
        }
        if (tree.value() instanceof List<?> items) {
            List<@Nullable Object> copy = new ArrayList<>(items);
            int index = indexIn(items, path.getFirst());
            copy.set(index, replace(tree.get(index), path.subList(1, path.size()), value));
            return Json.of(copy);
        }
        Map<String, Object> copy = new LinkedHashMap<>(tree.value() instanceof Map ? tree.asMap() : Map.of());
        copy.put(path.getFirst(), replace(tree.get(path.getFirst()), path.subList(1, path.size()), value));
        return Json.of(copy);
    }

    private static int indexIn(List<?> items, String name) {
        if (!name.matches("\\d{1,9}") || Integer.parseInt(name) >= items.size()) {
            throw new IllegalArgumentException(
                    "A list of " + items.size() + " has no item '" + name + "'. The first is 0.");
        }
        return Integer.parseInt(name);
    }

    long entity(String id) {
        long entity = target.simulation().find(id);
        if (entity == Entities.NONE) {
            throw new IllegalArgumentException("No entity has the ID '" + id + "'.");
        }
        return entity;
    }

    private Class<?> classNamed(String name) {
        Map<String, Class<?>> classes = target.simulation().entityClasses();
        Class<?> type = classes.get(name);
        if (type == null) {
            throw new IllegalArgumentException(
                    "There is no entity class '" + name + "'. " + Spelling.advice(name, classes.keySet()));
        }
        return type;
    }

    private void stopProfile() {
        if (profile != null) {
            profile.close();
            profile = null;
        }
    }
}
