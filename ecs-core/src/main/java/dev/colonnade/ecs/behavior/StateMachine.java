package dev.colonnade.ecs.behavior;

/** The state machine of a {@link Behavior#states behavior that has states}, for its own entity. Valid only during the call. */
public interface StateMachine<S extends Enum<S>> {
    S currentState();

    /**
     * Runs the current state's exit hooks, changes the state, and runs the new one's enter hooks. Any transition is
     * allowed, and one to the current state does nothing.
     *
     * @throws IllegalStateException if called from an exit hook of the same entity
     */
    void transitionTo(S next);
}
