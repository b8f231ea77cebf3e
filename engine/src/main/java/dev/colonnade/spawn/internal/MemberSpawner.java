package dev.colonnade.spawn.internal;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.spawn.GroupEntity;
import dev.colonnade.spawn.GroupMember;
import dev.colonnade.spawn.GroupProgressEditor;
import dev.colonnade.spawn.SpawnGroup;
import dev.colonnade.spawn.SpawnGroupLookup;
import dev.colonnade.spawn.internal.timer.GroupTimersEditor;

/** Spawns the members that are due. It acts just before a step, since a system cannot spawn from a bag, and keeps no state. */
final class MemberSpawner implements SimulationService {
    /** So that an interval of whole steps is not missed by a rounding error. */
    private static final double SLACK_SECONDS = 1e-7;

    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            Query groups,
            SpawnGroupLookup settings,
            GroupProgressEditor progress,
            GroupTimersEditor timers) {}

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation,
                simulation.query(Filter.with(GroupEntity.class)),
                simulation.access(SpawnGroupLookup.class),
                simulation.access(GroupProgressEditor.class),
                simulation.access(GroupTimersEditor.class));
    }

    @Override
    public void beforeStep() {
        Query groups = parts.groups.refresh();
        for (int i = 0; i < groups.size(); i++) {
            if (isRunning(groups.get(i))) {
                run(groups.get(i));
            }
        }
    }

    private void run(long group) {
        GroupProgressEditor progress = parts.progress;
        GroupTimersEditor timers = parts.timers;
        if (progress.cleared(group)) {
            progress.cleared(group, false);
            timers.extra(group, progress.spawned(group));
            timers.pause(group, 0);
        }
        if (isDue(group)) {
            spawnDue(group);
        }
        if (parts.simulation.isAlive(group)) {
            // A group that has had to wait saves up no spawns.
            double pause = timers.pause(group);
            timers.pause(group, pause <= SLACK_SECONDS ? 0 : pause - parts.simulation.stepSeconds());
        }
    }

    private void spawnDue(long group) {
        Simulation simulation = parts.simulation;
        SpawnGroup settings = simulation.get(group, SpawnGroup.class);
        MemberPlaces places = new MemberPlaces(simulation, group, settings);
        GroupMember membership = new GroupMember(group);
        do {
            try {
                simulation.spawn(settings.entity(), places.nextBag(), membership);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "The spawn group '%s' fails: %s".formatted(simulation.id(group), e.getMessage()), e);
            }
            // The member's hooks may have stopped or despawned the group.
            if (simulation.isAlive(group)) {
                parts.progress.spawned(group, parts.progress.spawned(group) + 1);
                parts.progress.alive(group, parts.progress.alive(group) + 1);
                parts.timers.pause(group, parts.timers.pause(group) + settings.interval());
            }
        } while (isRunning(group) && isDue(group));
    }

    private boolean isRunning(long group) {
        return parts.progress.has(group) && parts.progress.running(group);
    }

    private boolean isDue(long group) {
        return parts.timers.pause(group) <= SLACK_SECONDS
                && parts.progress.alive(group) < parts.settings.maxConcurrent(group)
                && parts.progress.spawned(group) < parts.settings.count(group) + parts.timers.extra(group);
    }
}
