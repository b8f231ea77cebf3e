package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.world.Binding;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.FixedStepView;
import dev.colonnade.ecs.internal.world.HandleAccess;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.Selection;
import dev.colonnade.ecs.internal.world.World;

/** Hands a generated runner the arguments of its behavior, once for each frame. */
public final class BehaviorContext {
    private final String name;
    private final Behaviors behaviors;
    private final Frame frame;
    private final Environment environment;
    private final World world;
    private final SimulationEvents events;
    private final SimulationView view;

    BehaviorContext(
            String name,
            Behaviors behaviors,
            Frame frame,
            Environment environment,
            SimulationEvents events,
            SimulationView view) {
        this.name = name;
        this.behaviors = behaviors;
        this.frame = frame;
        this.environment = environment;
        this.events = events;
        this.view = view;
        world = environment.world();
    }

    public Frame frame() {
        return frame;
    }

    public Binding own(Class<?> record) {
        return new Binding(world.records().of(record), frame);
    }

    public Binding resource(Class<?> resource, boolean writes) {
        Resources.Entry entry = world.resources().declare(resource);
        return new Binding(entry.stored(), entry.place());
    }

    public HandleAccess[] byHandle(Class<?> record, boolean writes) {
        return HandleAccess.of(world, world.records().of(record), world.gate().direct());
    }

    public OperationAccess operations(Class<?> behavior) {
        return behaviors.operations(behavior, world.gate().acting());
    }

    public RequiredOperation required(String signature) {
        return new RequiredOperation(behaviors, frame, signature);
    }

    public <S extends Enum<S>> StateMachine<S> machine(BehaviorRunner runner, Class<S> states) {
        return new Machine<>(behaviors, frame, runner, states);
    }

    public EventSink emitter(Class<?> event) {
        return events.sinkFor(EventType.of(event), frame);
    }

    public EntityList query(Filter filter) {
        return new EntityList(world, Selection.of(world, filter), world.gate().reading(), EntityList.User.BEHAVIOR);
    }

    public <T> T service(Class<T> type, boolean writes) {
        return environment.service(type, name);
    }

    public Step step() {
        return new FixedStepView(environment, 1);
    }

    public SimulationView simulation() {
        return view;
    }

    public Entities entities() {
        return world;
    }

    public GameRandom random() {
        return world.random();
    }
}
