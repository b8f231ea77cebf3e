package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.vitals.AfterDeath;
import dev.colonnade.gameplay.vitals.MortalityLookup;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spawn.GroupProgressLookup;
import dev.colonnade.spawn.SpawnGroupLookup;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells how much of a defeat goal can no longer be done, because its targets are gone for good. It makes no garbage. */
final class LostTargets {
    private final Entities entities;
    private final VitalsLookup vitals;
    private final MortalityLookup mortality;
    private final SpawnGroupLookup groups;
    private final GroupProgressLookup progress;

    /** The objects with which this level starts. Any other may be yet to come. */
    private final Set<String> placed;

    LostTargets(Simulation simulation, Placements all) {
        entities = simulation;
        vitals = simulation.access(VitalsLookup.class);
        mortality = simulation.access(MortalityLookup.class);
        groups = simulation.access(SpawnGroupLookup.class);
        progress = simulation.access(GroupProgressLookup.class);
        placed = all.levels().stream()
                .filter(level -> level.name().equals(simulation.name()))
                .flatMap(level -> level.objects().values().stream())
                .map(object -> GoalKeys.nameOf(object.definition().id().orElse(null)))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The count that a goal must have for the targets that are left to complete it, as far as the fallen make that up. */
    int shortfall(QuestGoal goal) {
        if (goal.group() == null) {
            return isGone(GoalKeys.nameOf(goal.model())) ? 1 : 0;
        }
        long group = entities.find(goal.group().value());
        // One that has been started again has more to come than its count.
        if (!progress.has(group) || groups.respawn(group) || progress.spawned(group) > groups.count(group)) {
            return 0;
        }
        int left = groups.count(group) - progress.defeated(group);
        return Math.clamp(goal.count() - left, 0, progress.defeated(group));
    }

    private boolean isGone(String id) {
        long object = entities.find(id);
        if (object == Entities.NONE) {
            return placed.contains(id);
        }
        return isDeadForGood(object);
    }

    boolean hasMoreToSpawn(String groupId) {
        long group = entities.find(groupId);
        return progress.has(group)
                && (groups.respawn(group)
                        || (!progress.cleared(group) && progress.spawned(group) != groups.count(group)));
    }

    boolean isDeadForGood(long object) {
        return vitals.has(object)
                && vitals.healthCurrent(object) <= 0
                && !(mortality.has(object) && mortality.afterDeath(object) == AfterDeath.RESPAWN);
    }
}
