package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.event.EventView;

/** The generated code that calls one behavior for whatever entity its {@link Frame} is at. */
public abstract class BehaviorRunner {
    protected BehaviorRunner() {}

    public void ready() {}

    public void create() {}

    public void start() {}

    public void update() {}

    public void destroy() {}

    /** Returns whether the entity's later hooks are to miss the event. */
    public boolean handle(int handler, EventView event) {
        throw new IndexOutOfBoundsException(handler);
    }

    /** Calls an operation for a behavior that requires it. */
    public void invoke(int operation, Arguments arguments) {
        throw new IndexOutOfBoundsException(operation);
    }

    public void exit(Enum<?> state, Enum<?> next) {}

    public void enter(Enum<?> state, Enum<?> previous) {}
}
