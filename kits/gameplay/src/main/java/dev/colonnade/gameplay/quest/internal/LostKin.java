package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.story.internal.StoryTiming;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.ObjectConfig;
import dev.colonnade.level.config.SpawnGroupConfig;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Tells when the last of a kind has fallen, for a defeat goal with {@code sameKind}. It makes no garbage while no entity of that
 * class comes, dies or goes.
 */
final class LostKin {
    private final Simulation simulation;
    private final LostTargets targets;
    private final List<Query> classes = new ArrayList<>();
    private final List<String> groups = new ArrayList<>();
    private final Decoded<Boolean> anyLeft;

    /** How many the level's file has in all, or 0 if more may come from elsewhere. */
    private final int written;

    private int fallen;

    LostKin(Simulation simulation, Placements placed, SameKind kinship, LostTargets targets, String id) {
        this.simulation = simulation;
        this.targets = targets;
        Predicate<EntityDefinition> isKin = definition -> kinship.isLike(definition, id);
        long count = 0;
        boolean isOpen = false;
        for (LevelConfig level : placed.levels()) {
            if (!level.name().equals(simulation.name())) {
                isOpen |= level.definitions().stream().anyMatch(isKin);
                continue;
            }
            // A game may use a spawn point at any time. Markers spawn with the level, and the file does not tell how
            // many there are.
            isOpen |= level.spawns().values().stream().anyMatch(isKin);
            count += level.objects().values().stream()
                    .map(ObjectConfig::definition)
                    .filter(isKin)
                    .count();
            count += level.entities().values().stream()
                    .filter(isKin)
                    .mapToLong(marked -> marked.id().isEmpty() ? Integer.MAX_VALUE : 1)
                    .sum();
            for (Map.Entry<String, SpawnGroupConfig> group : level.spawnGroups().entrySet()) {
                if (isKin.test(group.getValue().definition())) {
                    groups.add(group.getKey());
                    count += group.getValue().count();
                }
            }
        }
        written = isOpen ? 0 : Math.clamp(count, 0, Integer.MAX_VALUE);
        placed.withId(id).stream()
                .flatMap(definition -> Stream.ofNullable(
                        simulation.entityClasses().get(definition.entity().value())))
                .distinct()
                .forEach(type -> classes.add(simulation.query(Filter.with(type))));
        anyLeft = new Decoded<>(
                simulation,
                _ -> classes.stream()
                        .flatMapToLong(all -> LongStream.of(all.toArray()))
                        .anyMatch(entity -> !targets.isDeadForGood(entity) && kinship.isLike(entity, id)));
    }

    /** A query can be refreshed only between steps. Nothing is kept from one step to the next, so a rollback cannot make it wrong. */
    void beforeStep() {
        fallen = StoryTiming.isTimeToMeasure(simulation) ? countFallen() : 0;
    }

    /** How many have fallen, if this step measures and none was left or yet to come as it began. Otherwise 0. */
    int fallenIfAll() {
        return fallen;
    }

    private int countFallen() {
        for (int i = 0; i < groups.size(); i++) {
            if (targets.hasMoreToSpawn(groups.get(i))) {
                return 0;
            }
        }
        return written == 0 || anyLeft.of(Entities.NONE, digestOfLiving()) ? 0 : written;
    }

    private long digestOfLiving() {
        long digest = 0;
        for (int c = 0; c < classes.size(); c++) {
            Query all = classes.get(c).refresh();
            for (int i = 0; i < all.size(); i++) {
                digest += targets.isDeadForGood(all.get(i)) ? 0 : GameRandom.derive(simulation.serial(all.get(i)), 0);
            }
        }
        return digest;
    }
}
