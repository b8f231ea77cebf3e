package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.behavior.StateMachine;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.world.StoredComponent;
import java.util.Objects;
import org.agrona.collections.LongArrayList;

/** A state machine behavior's transitions, for the entity that its frame is at. */
@SuppressWarnings("EnumOrdinal") // Ordinals live only in memory.
final class Machine<S extends Enum<S>> implements StateMachine<S> {
    private final Behaviors behaviors;
    private final Frame frame;
    private final BehaviorRunner runner;
    private final S[] states;
    private final StoredComponent field;
    private final LongArrayList exiting;

    Machine(Behaviors behaviors, Frame frame, BehaviorRunner runner, Class<S> type) {
        this.behaviors = behaviors;
        this.frame = frame;
        this.runner = runner;
        states = type.getEnumConstants();
        field = behaviors.world().records().component(ComponentType.currentState(type));
        exiting = behaviors.exiting();
    }

    @Override
    public S currentState() {
        return states[(int) field.layout().read(frame.read(field.store()), 0, frame.row())];
    }

    @Override
    public void transitionTo(S next) {
        Objects.requireNonNull(next, "next");
        long entity = frame.changing();
        S previous = currentState();
        if (exiting.containsLong(entity)) {
            throw new IllegalStateException("%s cannot go to %s while it is leaving %s. Do that in an @OnEnter hook."
                    .formatted(frame.id(), next, previous));
        }
        if (next == previous || frame.isGone()) {
            return;
        }
        behaviors.beginCall();
        try {
            change(entity, previous, next);
        } finally {
            behaviors.endCall();
        }
    }

    private void change(long entity, S previous, S next) {
        exiting.pushLong(entity);
        try {
            runner.exit(previous, next);
        } finally {
            exiting.popLong();
        }
        if (!frame.isGone()) {
            field.writeField(frame.location(), 0, next.ordinal());
            runner.enter(next, previous);
        }
    }
}
