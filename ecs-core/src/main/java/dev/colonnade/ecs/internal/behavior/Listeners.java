package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.world.Failures;
import dev.colonnade.ecs.internal.world.Gate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hooks of each entity class that hear one type of event. */
final class Listeners implements SimulationEvents.Audience {
    private final Behaviors behaviors;
    private final Composition.Member[][] byClass;
    private final Roster roster;

    private Listeners(Behaviors behaviors, Composition.Member[][] byClass) {
        this.behaviors = behaviors;
        this.byClass = byClass;
        roster = behaviors.rosters().of(entityClass -> byClass[entityClass].length > 0);
    }

    /** Null if no behavior hears the type. */
    static @Nullable Listeners of(EventType type, Behaviors behaviors) {
        Composition.Member[][] byClass = behaviors.compositions().stream()
                .map(composition -> composition.handlersOf(type))
                .toArray(Composition.Member[][]::new);
        return Stream.of(byClass).allMatch(handlers -> handlers.length == 0) ? null : new Listeners(behaviors, byClass);
    }

    /** Those who are alive when it starts hear it, even if one of them throws. */
    @Override
    public void hearBroadcast(EventView event) {
        Throwable failure = null;
        int count = roster.beginWalk();
        Frame frame = behaviors.push(Gate.Phase.BEHAVING);
        try {
            for (int index = 0; index < count; index++) {
                try {
                    if (roster.visit(index, frame)) {
                        hear(event, frame);
                    }
                } catch (BehaviorException e) {
                    failure = Failures.combine(failure, e);
                }
            }
        } finally {
            behaviors.pop();
            roster.endWalk();
        }
        Failures.rethrow(failure);
    }

    @Override
    public void hearTargeted(EventView event, long target) {
        if (behaviors.world().isAlive(target)) {
            Frame frame = behaviors.push(Gate.Phase.BEHAVING);
            try {
                frame.visit(target);
                hear(event, frame);
            } finally {
                behaviors.pop();
            }
        }
    }

    private void hear(EventView event, Frame frame) {
        for (Composition.Member handler : byClass[frame.classIndex()]) {
            try {
                if (behaviors.isEnabled(handler.behavior())
                        && (frame.runner(handler.behavior()).handle(handler.index(), event) || frame.isGone())) {
                    return;
                }
            } catch (RuntimeException | Error e) {
                throw frame.failure(handler.behavior(), e);
            }
        }
    }
}
