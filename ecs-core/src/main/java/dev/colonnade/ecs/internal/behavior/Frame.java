package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.world.Gate;
import dev.colonnade.ecs.internal.world.Place;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;
import org.jspecify.annotations.Nullable;

/**
 * The entity that behaviors are running for at one depth of calls. Each depth has its own frame, runners and views, so a
 * behavior that calls into another entity finds its own views as it left them.
 */
public final class Frame extends Place implements Self, SimulationEvents.Sender {
    private final Behaviors behaviors;
    private final World world;
    private final WritePermit acting;
    private final @Nullable BehaviorRunner[] runners;
    private final Arguments arguments = new Arguments();
    private Gate.Phase phaseBefore = Gate.Phase.IDLE;
    private long entity;
    private int classIndex;
    private boolean gone;
    private long serialWhenGone;

    Frame(Behaviors behaviors, World world, int behaviorCount) {
        this.behaviors = behaviors;
        this.world = world;
        acting = world.gate().acting();
        runners = new BehaviorRunner[behaviorCount];
    }

    /** Whether the entity was despawned during the call, so that nothing more may run for it. */
    public boolean isGone() {
        return gone;
    }

    @Override
    public long entity() {
        if (entity == Entities.NONE) {
            throw new IllegalStateException("A behavior's parameter was used after the call that it was given to");
        }
        return entity;
    }

    @Override
    public long serial() {
        return gone ? serialWhenGone : world.serial(entity());
    }

    @Override
    public String id() {
        return world.ids().idOf(serial());
    }

    @Override
    public void despawn() {
        world.despawner().despawn(changing());
    }

    @Override
    public boolean hasTag(String tag) {
        return world.hasTag(entity(), tag);
    }

    @Override
    public void addTag(String tag) {
        if (!gone) {
            world.family().setTag(changing(), tag, true);
        }
    }

    @Override
    public void removeTag(String tag) {
        if (!gone) {
            world.family().setTag(changing(), tag, false);
        }
    }

    @Override
    public long parent() {
        return gone ? Entities.NONE : world.parentOf(entity());
    }

    @Override
    public void setParent(long parent) {
        if (!gone) {
            world.family().setParent(changing(), parent);
        }
    }

    @Override
    public void add(Record component) {
        if (!gone) {
            long self = changing();
            StoredRecord record = world.records().of(component.getClass());
            world.reshaper().add(self, record, record.encode(component));
        }
    }

    @Override
    public boolean remove(Class<? extends Record> component) {
        return !gone && world.reshaper().remove(changing(), world.records().of(component));
    }

    @Override
    public void checkMayEmit() {
        changing();
    }

    /** The entity's handle, if the calling thread may change the simulation now. */
    long changing() {
        acting.check();
        return entity();
    }

    void open(Gate.Phase phase) {
        phaseBefore = world.gate().enter(phase);
        world.rows().hold();
    }

    void close() {
        entity = Entities.NONE;
        gone = false;
        leave();
        world.gate().enter(phaseBefore);
        world.rows().release();
    }

    void visit(long next, int location, int nextClass) {
        entity = next;
        classIndex = nextClass;
        gone = false;
        moveTo(location);
    }

    /** Visits an entity that must be alive. */
    void visit(long next) {
        int location = world.locate(next);
        visit(next, location, world.archetypes().at(location).definition().index());
    }

    void noteDespawn(long despawned) {
        if (despawned == entity) {
            serialWhenGone = world.serial(despawned);
            gone = true;
        }
    }

    void noteMove(long moved, int location) {
        if (moved == entity) {
            moveTo(location);
        }
    }

    int classIndex() {
        return classIndex;
    }

    Arguments arguments() {
        return arguments;
    }

    BehaviorRunner runner(int behavior) {
        BehaviorRunner runner = runners[behavior];
        if (runner == null) {
            runner = behaviors.bind(behavior, this);
            runners[behavior] = runner;
        }
        return runner;
    }

    BehaviorException failure(int behavior, Throwable cause) {
        return new BehaviorException(behaviors.type(behavior).name(), id(), world.tick(), cause);
    }
}
