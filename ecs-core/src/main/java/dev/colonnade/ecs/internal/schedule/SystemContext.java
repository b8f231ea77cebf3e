package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.internal.command.CommandBuffer;
import dev.colonnade.ecs.internal.command.ComponentCommands;
import dev.colonnade.ecs.internal.command.Reduction;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.HandleAccess;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.BlockCursor;
import java.util.List;

/**
 * Hands a generated loop the arguments of its system, once. Every request is noted as something that the system reads
 * or writes, so what the scheduler assumes cannot drift from what the system can reach.
 */
public final class SystemContext {
    private final Environment environment;
    private final World world;
    private final SystemDeclaration system;
    private final Access access;
    private final Lane lane;

    SystemContext(Environment environment, SystemDeclaration system, Access access, Lane lane) {
        this.environment = environment;
        this.system = system;
        this.access = access;
        this.lane = lane;
        world = environment.world();
    }

    /** A cursor that follows the chunks that the system is called for. */
    public BlockCursor component(Class<?> component, boolean writes) {
        note(component, writes);
        BlockCursor cursor =
                new BlockCursor(world.records().component(component).store(), environment.simd());
        lane.follow(cursor);
        return cursor;
    }

    /** The fields of a component that a row system uses, and those of them that it may write. */
    public Staging staged(Class<?> component, boolean writes, List<String> usedPaths, List<String> writtenPaths) {
        return new Staging(component(component, writes), usedPaths, writtenPaths, lane.scratch());
    }

    /** A cursor whose first row is the resource. */
    public BlockCursor resource(Class<?> resource, boolean writes) {
        note(resource, writes);
        Resources.Entry entry = world.resources().declare(resource);
        BlockCursor cursor = new BlockCursor(entry.stored().store(), environment.simd());
        lane.pin(cursor, entry.chunk());
        return cursor;
    }

    public HandleAccess byHandle(Class<?> component, boolean writes) {
        note(component, writes);
        return new HandleAccess(world, world.records().component(component), lane.permit());
    }

    public Reduction reduction(Class<?> resource) {
        note(resource, true);
        Reduction reduction = new Reduction(lane.buffer(), world.resources().declare(resource));
        lane.flushAfterEachTask(reduction);
        return reduction;
    }

    public Commands commands() {
        return commandBuffer();
    }

    public ComponentCommands commands(Class<?> component) {
        return new ComponentCommands(commandBuffer(), world.records().component(component));
    }

    public Query query(Filter filter) {
        filter.watched().forEach(access::addRead);
        EntityList query = new EntityList(world, filter, lane.permit(), true);
        lane.refreshBeforeEachRun(query);
        return query;
    }

    public <T> T service(Class<T> type, boolean writes) {
        Object service = environment.services().get(type);
        if (service == null) {
            throw new IllegalArgumentException(
                    "%s needs the service %s. Add it with the builder's service(%2$s.class, ...)."
                            .formatted(system.name(), type.getSimpleName()));
        }
        note(service, writes);
        return type.cast(service);
    }

    public Rows rows() {
        return lane.rows();
    }

    public Step step() {
        return new SystemStep(environment, system.timing().every());
    }

    public Entities entities() {
        return world;
    }

    /** The simulation's own generator. Only once-a-step systems get it, and no two of those run at once. */
    public GameRandom random() {
        return world.random();
    }

    private CommandBuffer commandBuffer() {
        access.addCommands();
        return lane.buffer();
    }

    private void note(Object subject, boolean writes) {
        if (writes) {
            access.addWrite(subject);
        } else {
            access.addRead(subject);
        }
    }
}
