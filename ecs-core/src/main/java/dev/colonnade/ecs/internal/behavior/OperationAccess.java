package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.internal.world.Gate;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;

/** The way from a handle to one behavior of that entity, on which generated {@code Ops} types are built. */
public final class OperationAccess {
    private final Behaviors behaviors;
    private final World world;
    private final Class<?> behaviorClass;

    /** Negative if no class of the simulation has the behavior. */
    private final int behavior;

    private final WritePermit permit;

    OperationAccess(Behaviors behaviors, Class<?> behaviorClass, int behavior, WritePermit permit) {
        this.behaviors = behaviors;
        this.behaviorClass = behaviorClass;
        this.behavior = behavior;
        this.permit = permit;
        world = behaviors.world();
    }

    public boolean has(long entity) {
        int location = world.locateIfAlive(entity);
        return location >= 0 && behaviors.compositionAt(location).has(behavior);
    }

    /** Starts a call, which {@link #leave} ends. */
    public BehaviorRunner enter(long entity) {
        permit.check();
        // One of a batch may be reached before its turn, and its first hooks come before any operation.
        world.spawner().create(entity);
        if (!behaviors.compositionAt(world.locate(entity)).has(behavior)) {
            throw new IllegalArgumentException("%s, a %s, has no behavior %s. Check has(entity) first."
                    .formatted(world.id(entity), world.classOf(entity).getSimpleName(), behaviorClass.getSimpleName()));
        }
        Frame frame = behaviors.push(Gate.Phase.BEHAVING);
        try {
            frame.visit(entity);
            return frame.runner(behavior);
        } catch (RuntimeException | Error e) {
            behaviors.pop();
            throw e;
        }
    }

    public void leave() {
        behaviors.pop();
    }
}
