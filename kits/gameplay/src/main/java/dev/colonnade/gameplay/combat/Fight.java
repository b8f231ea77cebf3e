package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.gameplay.entity.AttackBehavior;
import dev.colonnade.gameplay.entity.Fighter;

/**
 * How a {@link Fighter}'s fight stands. Change it through the operations of {@link AttackBehavior}.
 *
 * @param move the ID of the one that its next attack uses, or empty
 * @param moveLabel that move's label
 * @param lastMove the ID of its latest attack
 * @param windingUp whether that has yet to strike, in {@code strikesInSeconds} seconds
 * @param readyInSeconds the seconds that are left of that attack's cooldown
 */
@Component
public record Fight(
        String move,
        String moveLabel,
        @EntityRef long target,
        String lastMove,
        boolean windingUp,
        float strikesInSeconds,
        float readyInSeconds) {}
