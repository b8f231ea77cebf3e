package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.scene.Vector3;

/**
 * How a {@link Missile} flies. A game may write it, to deflect one.
 *
 * @param move the ID of the move whose damage it deals
 * @param team that which it does not hurt
 * @param secondsLeft until it has flown its range
 */
@Component
public record Flight(
        String move,
        @EntityRef long shooter,
        int team,
        Vector3 velocity,
        float gravity,
        float radius,
        float secondsLeft) {}
