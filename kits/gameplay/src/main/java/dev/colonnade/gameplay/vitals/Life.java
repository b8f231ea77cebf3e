package dev.colonnade.gameplay.vitals;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityRef;

/**
 * Where an entity stands between its hits, its death and its return.
 *
 * @param dead whether its death has been announced
 * @param invulnerableSeconds seconds; write it to shield the entity
 * @param fateInSeconds the seconds that are left of its {@code deathDelay}
 * @param lastAttacker the source of the latest damage
 */
@Component
public record Life(
        boolean dead,
        float invulnerableSeconds,
        float fateInSeconds,
        @EntityRef long lastAttacker) {}
