package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.internal.type.GeneratedClasses;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A behavior as the annotation processor found it.
 *
 * @param handlers the pattern of each {@code @OnEvent} hook, by the index that {@link BehaviorRunner#handle} takes
 * @param events the records of the events that those hooks name exactly
 * @param operations the signature of each operation, by the index that {@link BehaviorRunner#invoke} takes
 * @param required the signatures of the operations that it calls on its own entity
 */
public record BehaviorType(
        String name,
        Set<Hook> hooks,
        List<String> handlers,
        List<Class<?>> events,
        List<String> operations,
        List<String> required,
        Function<BehaviorContext, BehaviorRunner> bind) {
    /** The hooks that need no more said than that there are some. */
    public enum Hook {
        READY,
        CREATE,
        /** In an entity's first step, before any update. */
        START,
        UPDATE,
        DESTROY
    }

    static BehaviorType of(Class<?> behavior) {
        return (BehaviorType) GeneratedClasses.constant(behavior, Behavior.class, "Runner", "TYPE");
    }
}
