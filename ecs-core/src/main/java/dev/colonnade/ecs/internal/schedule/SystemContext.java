package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.internal.behavior.OperationAccess;
import dev.colonnade.ecs.internal.command.CommandBuffer;
import dev.colonnade.ecs.internal.command.ComponentCommands;
import dev.colonnade.ecs.internal.command.Reduction;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.event.Mailbox;
import dev.colonnade.ecs.internal.world.Binding;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.EntityLog;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.FixedStepView;
import dev.colonnade.ecs.internal.world.HandleAccess;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.Selection;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Hands a generated loop the arguments of its system, once for each thread. Every request is noted as something that the
 * system reads or writes, so what the scheduler assumes cannot drift from what the system can reach.
 */
public final class SystemContext {
    private final Surroundings surroundings;
    private final Environment environment;
    private final World world;
    private final SystemDeclaration system;
    private final Access access;
    private final Backlogs backlogs;
    private final Lane lane;

    SystemContext(Surroundings surroundings, SystemDeclaration system, Access access, Backlogs backlogs, Lane lane) {
        this.surroundings = surroundings;
        this.system = system;
        this.access = access;
        this.backlogs = backlogs;
        this.lane = lane;
        environment = surroundings.environment();
        world = environment.world();
    }

    /** Cursors that follow the chunks that the system is called for. */
    public CursorSet columns(Class<?> record, boolean writes) {
        CursorSet cursors = new CursorSet(noted(record, writes), environment.simd());
        IntStream.range(0, cursors.record().partCount())
                .mapToObj(cursors::cursor)
                .forEach(lane::follow);
        return cursors;
    }

    /** The fields of a record that a row system uses, and those of them that it may write. */
    public StagedRecord staged(Class<?> record, boolean writes, List<String> usedPaths, List<String> writtenPaths) {
        return new StagedRecord(columns(record, writes), usedPaths, writtenPaths, lane.scratch());
    }

    public Binding resource(Class<?> resource, boolean writes) {
        note(resource, writes);
        Resources.Entry entry = world.resources().declare(resource);
        return new Binding(entry.stored(), lane.pin(entry));
    }

    public HandleAccess[] byHandle(Class<?> record, boolean writes) {
        return HandleAccess.of(world, noted(record, writes), lane.permit());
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

    public ComponentCommands commands(Class<?> record) {
        return new ComponentCommands(commandBuffer(), world.records().of(record));
    }

    public EventSink emitter(Class<?> event) {
        note(event, true);
        EventType type = EventType.of(event);
        surroundings.events().declare(type);
        return lane.buffer().sink(type);
    }

    public Mailbox events(Class<?> event) {
        note(event, false);
        return backlogs.mailbox(EventType.of(event), surroundings.events());
    }

    public OperationAccess operations(Class<?> behavior) {
        access.addOperations();
        return surroundings.behaviors().operations(behavior, lane.permit());
    }

    public Query query(Filter filter) {
        filter.watched().forEach(record -> noted(record, false));
        return refreshed(Selection.of(world, filter));
    }

    /** The entities that got a component and pass the filter, or all that lost it. */
    public Query query(Filter filter, Class<?> component, boolean added) {
        EntityLog log = new EntityLog(world, component, added, filter);
        backlogs.add(log);
        return refreshed(log);
    }

    public <T> T service(Class<T> type, boolean writes) {
        T service = environment.service(type, system.name());
        if (service instanceof LiveService) {
            if (system.parallel()) {
                throw new IllegalArgumentException(
                        "%s runs on all cores, and %s reads what they write. Make it an @EachStep system."
                                .formatted(system.name(), type.getSimpleName()));
            }
            access.addOperations();
        }
        note(service, writes);
        return service;
    }

    public Rows rows() {
        return lane.rows();
    }

    public Step step() {
        return new FixedStepView(environment, system.timing().every());
    }

    public Entities entities() {
        return world;
    }

    /** The simulation's own generator. Only once-a-step systems get it, and no two of those run at once. */
    public GameRandom random() {
        return world.random();
    }

    /** Notes what the system's own filter watches. */
    void noteFilter() {
        system.filter().watched().forEach(record -> noted(record, false));
    }

    private Query refreshed(Selection selection) {
        EntityList query = new EntityList(world, selection, lane.permit(), EntityList.User.SYSTEM);
        lane.refreshBeforeEachRun(query);
        return query;
    }

    private CommandBuffer commandBuffer() {
        access.addCommands();
        return lane.buffer();
    }

    private StoredRecord noted(Class<?> recordClass, boolean writes) {
        StoredRecord record = world.records().of(recordClass);
        record.parts().forEach(part -> note(part, writes));
        return record;
    }

    private void note(Object subject, boolean writes) {
        if (writes) {
            access.addWrite(subject);
        } else {
            access.addRead(subject);
        }
    }
}
