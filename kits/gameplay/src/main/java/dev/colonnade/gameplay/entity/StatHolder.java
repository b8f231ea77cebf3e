package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.StatMultipliers;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatBaselines;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatBonuses;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatMarks;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatStamp;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatTotals;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsBehavior;

/** An entity with stats. It needs no place in the scene. */
@EntityClass(
        behaviors = {StatTotalsBehavior.class, StatBehavior.class},
        components = {
            Stats.class,
            StatBaselines.class,
            StatBonuses.class,
            StatTotals.class,
            StatMarks.class,
            StatStamp.class,
            StatMultipliers.class
        })
public interface StatHolder {}
