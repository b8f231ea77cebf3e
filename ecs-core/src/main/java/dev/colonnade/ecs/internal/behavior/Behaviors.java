package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.internal.behavior.BehaviorType.Hook;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.world.ClassDefinition;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.Gate;
import dev.colonnade.ecs.internal.world.Hooks;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;

/** The behaviors of one simulation, and the stack of {@linkplain Frame frames} in which they run. */
public final class Behaviors implements Hooks {
    private static final int MAX_DEPTH = 200;

    private final Environment environment;
    private final World world;
    private final SimulationEvents events;
    private final SimulationView view;
    private final List<Class<?>> classes;
    private final List<BehaviorType> types;

    /** By entity class. */
    private final Composition[] compositions;

    private final Rosters rosters;
    private final Roster updating;
    private final Roster readying;
    private final Newcomers newcomers;
    private final int[][] updaters;
    private final LongArrayList exiting = new LongArrayList();
    private final boolean[] disabled;
    private Frame[] frames = {};
    private int depth;

    /** The calls that are open, with a frame of their own or in their caller's. */
    private int calls;

    private int dueForUpdate;

    /** {@code view} is only handed on, so it need not be ready yet. */
    public Behaviors(Environment environment, SimulationEvents events, SimulationView view) {
        this.environment = environment;
        this.events = events;
        this.view = view;
        world = environment.world();
        List<ClassDefinition> definitions = world.archetypes().definitions();
        classes = definitions.stream()
                .flatMap(definition -> definition.behaviors().stream())
                .distinct()
                .toList();
        types = classes.stream().map(BehaviorType::of).toList();
        disabled = new boolean[classes.size()];
        compositions = definitions.stream()
                .map(definition -> new Composition(
                        definition.name(),
                        definition.behaviors().stream()
                                .mapToInt(classes::indexOf)
                                .toArray(),
                        types))
                .toArray(Composition[]::new);
        updaters = Stream.of(compositions)
                .map(composition -> composition.with(Hook.UPDATE))
                .toArray(int[][]::new);
        rosters = new Rosters(world, compositions.length);
        updating = rosters.of(entityClass -> updaters[entityClass].length > 0);
        readying = rosters.of(entityClass -> compositions[entityClass].with(Hook.READY).length > 0);
        newcomers = new Newcomers(this);
        world.setHooks(this);
        UnheardPrefixes prefixes = new UnheardPrefixes(types);
        events.setAudiences(type -> {
            prefixes.meet(type);
            return Listeners.of(type, this);
        });
        // Binding every behavior now finds a missing service, and declares the resources that they use.
        Frame first = push(Gate.Phase.BUSY);
        for (int behavior = 0; behavior < types.size(); behavior++) {
            first.runner(behavior);
            types.get(behavior).events().forEach(event -> events.declare(EventType.of(event)));
        }
        pop();
    }

    /** Notes who is there at the start of a step. Only they are updated in it. {@link #endStep} must follow. */
    public void beginStep() {
        dueForUpdate = updating.beginWalk();
        newcomers.beginStep();
    }

    public void endStep() {
        updating.endWalk();
        newcomers.endStep();
    }

    public void enable(Predicate<Class<?>> which) {
        for (int behavior = 0; behavior < disabled.length; behavior++) {
            disabled[behavior] = !which.test(classes.get(behavior));
        }
    }

    boolean isEnabled(int behavior) {
        return !disabled[behavior];
    }

    public Newcomers newcomers() {
        return newcomers;
    }

    /** Runs the hooks of those whose first step this is, and then the update hooks. */
    public void update() {
        newcomers.start();
        if (dueForUpdate == 0) {
            return;
        }
        Frame frame = push(Gate.Phase.BEHAVING);
        try {
            for (int index = 0; index < dueForUpdate; index++) {
                if (updating.visit(index, frame)) {
                    update(frame);
                }
            }
        } finally {
            pop();
        }
    }

    /** Lets every entity of a world that was just restored build its transient state. */
    public void afterRestore() {
        rosters.invalidate();
        int count = readying.beginWalk();
        Frame frame = push(Gate.Phase.READYING);
        try {
            for (int index = 0; index < count; index++) {
                if (readying.visit(index, frame)) {
                    ready(frame);
                }
            }
        } finally {
            pop();
            readying.endWalk();
        }
    }

    /** The way to one behavior's operations, for whoever holds the permit. */
    public OperationAccess operations(Class<?> behavior, WritePermit permit) {
        return new OperationAccess(this, behavior, classes.indexOf(behavior), permit);
    }

    @Override
    public void enlist(long entity, ClassDefinition definition) {
        rosters.add(entity, definition.index());
    }

    @Override
    public void create(long entity) {
        Frame frame = push(Gate.Phase.READYING);
        try {
            frame.visit(entity);
            ready(frame);
            world.gate().enter(Gate.Phase.BEHAVING);
            run(Hook.CREATE, frame);
        } finally {
            pop();
        }
    }

    @Override
    public void ready(long entity) {
        Frame frame = push(Gate.Phase.READYING);
        try {
            frame.visit(entity);
            ready(frame);
        } finally {
            pop();
        }
    }

    @Override
    public void destroy(long entity) {
        Frame frame = push(Gate.Phase.BEHAVING);
        try {
            frame.visit(entity);
            run(Hook.DESTROY, frame);
        } finally {
            pop();
        }
    }

    @Override
    public void forget(long entity) {
        for (int i = 0; i < depth; i++) {
            frames[i].noteDespawn(entity);
        }
    }

    @Override
    public void moved(long entity, int location) {
        for (int i = 0; i < depth; i++) {
            frames[i].noteMove(entity, location);
        }
    }

    /** Counts a call, so that endless recursion ends before the stack does. {@link #endCall} must follow. */
    void beginCall() {
        if (calls == MAX_DEPTH) {
            throw new IllegalStateException("Hooks and operations have called one another %d deep, last for %s."
                            .formatted(MAX_DEPTH, frames[depth - 1].id())
                    + " End the recursion, or pass the work on by an event.");
        }
        calls++;
    }

    void endCall() {
        calls--;
    }

    Frame push(Gate.Phase phase) {
        beginCall();
        if (depth == frames.length) {
            frames = Arrays.copyOf(frames, depth + 1);
            frames[depth] = new Frame(this, world, types.size());
        }
        Frame frame = frames[depth++];
        frame.open(phase);
        return frame;
    }

    void pop() {
        endCall();
        frames[--depth].close();
    }

    BehaviorRunner bind(int behavior, Frame frame) {
        BehaviorType type = types.get(behavior);
        return type.bind().apply(new BehaviorContext(type.name(), this, frame, environment, events, view));
    }

    BehaviorType type(int behavior) {
        return types.get(behavior);
    }

    List<Composition> compositions() {
        return List.of(compositions);
    }

    Composition compositionAt(int location) {
        return compositions[world.archetypes().at(location).definition().index()];
    }

    Rosters rosters() {
        return rosters;
    }

    World world() {
        return world;
    }

    /** The entities whose state machines are running exit hooks. */
    LongArrayList exiting() {
        return exiting;
    }

    private void update(Frame frame) {
        for (int behavior : updaters[frame.classIndex()]) {
            try {
                if (isEnabled(behavior)) {
                    frame.runner(behavior).update();
                }
            } catch (RuntimeException | Error e) {
                throw frame.failure(behavior, e);
            }
            if (frame.isGone()) {
                return;
            }
        }
    }

    /** The hook cannot take the generator, but an operation that it requires can. */
    private void ready(Frame frame) {
        long random = world.random().state();
        run(Hook.READY, frame);
        if (world.random().state() != random) {
            world.random().reseed(random);
            throw new IllegalStateException("An @OnStateReady hook of " + frame.id()
                    + " drew random numbers, which would change the game on every restore. Do that in @OnCreate.");
        }
    }

    private void run(Hook hook, Frame frame) {
        for (int behavior : compositions[frame.classIndex()].with(hook)) {
            if (frame.isGone()) {
                return;
            } else if (hook != Hook.READY && !isEnabled(behavior)) {
                continue;
            }
            BehaviorRunner runner = frame.runner(behavior);
            switch (hook) {
                case READY -> runner.ready();
                case CREATE -> runner.create();
                case START -> runner.start();
                case UPDATE -> runner.update();
                case DESTROY -> runner.destroy();
            }
        }
    }
}
