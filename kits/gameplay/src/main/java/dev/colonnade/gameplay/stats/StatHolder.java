package dev.colonnade.gameplay.stats;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.StatMultipliers;
import dev.colonnade.gameplay.internal.stat.StatState.StatBaselines;
import dev.colonnade.gameplay.internal.stat.StatState.StatBonuses;
import dev.colonnade.gameplay.internal.stat.StatState.StatMarks;
import dev.colonnade.gameplay.internal.stat.StatState.StatStamp;
import dev.colonnade.gameplay.internal.stat.StatState.StatTotals;

/** An entity with stats. It needs no place in the scene. */
@EntityClass(
        behaviors = StatBehavior.class,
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
