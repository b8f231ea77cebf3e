package dev.colonnade.gameplay.internal.lint;

import static java.util.Objects.requireNonNull;

import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.ObjectConfig;
import dev.colonnade.level.config.SpawnGroupConfig;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Counts those that a goal can count, in all levels. Where the files do not tell, as for a definition with any number of
 * markers, there are infinitely many.
 *
 * @param overTime whether one that comes back counts again
 */
record Census(List<LevelConfig> levels, boolean overTime) {
    double most(QuestGoal goal) {
        if (goal.group() != null) {
            String name = goal.group().value();
            return levels.stream()
                    .flatMap(level -> Stream.ofNullable(level.spawnGroups().get(name)))
                    .mapToDouble(this::membersOf)
                    .sum();
        }
        List<EntityDefinition> named =
                new Placements(levels).withId(requireNonNull(goal.model()).value());
        Predicate<EntityDefinition> counts =
                goal.sameKind() ? other -> named.stream().anyMatch(one -> isAlike(one, other)) : named::contains;
        return levels.stream().mapToDouble(level -> in(level, counts)).sum();
    }

    private double in(LevelConfig level, Predicate<EntityDefinition> counts) {
        double placed = Stream.of(
                        level.spawns().values().stream(),
                        level.entities().values().stream(),
                        level.objects().values().stream().map(ObjectConfig::definition))
                .flatMap(Function.identity())
                .filter(counts)
                .mapToDouble(
                        definition -> definition.id().isEmpty() || comesBack(definition) ? Double.POSITIVE_INFINITY : 1)
                .sum();
        return placed
                + level.spawnGroups().values().stream()
                        .filter(group -> counts.test(group.definition()))
                        .mapToDouble(this::membersOf)
                        .sum();
    }

    private double membersOf(SpawnGroupConfig group) {
        return (overTime && group.respawnDelay().isPresent()) || comesBack(group.definition())
                ? Double.POSITIVE_INFINITY
                : group.count();
    }

    private boolean comesBack(EntityDefinition definition) {
        return overTime && Placements.text(definition, "afterDeath").equalsIgnoreCase("respawn");
    }

    private static boolean isAlike(EntityDefinition one, EntityDefinition other) {
        return one.entity().value().equals(other.entity().value())
                && Placements.text(one, "url").equals(Placements.text(other, "url"));
    }
}
