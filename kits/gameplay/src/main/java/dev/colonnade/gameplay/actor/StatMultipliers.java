package dev.colonnade.gameplay.actor;

import dev.colonnade.ecs.Component;

/**
 * The factors by which an entity is stronger or weaker than usual. Its stats write them, if it has any.
 *
 * @param damageDealt for its melee and ranged damage
 * @param damageTaken for all damage but the direct kind
 * @param speed for a player's walking, running and swimming
 */
@Component
public record StatMultipliers(float damageDealt, float damageTaken, float speed) {
    public static final StatMultipliers DEFAULTS = new StatMultipliers(1, 1, 1);
}
