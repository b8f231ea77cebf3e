package dev.colonnade.gameplay.combat.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * One kind of attack. Times are in seconds, and count from its start.
 *
 * @param range the metres that a blow reaches from the attacker's middle, or a projectile flies
 * @param arc the whole angle in which a blow hits everything, in radians
 * @param windUp until it strikes or shoots
 * @param cooldown until the attacker can start any move again
 * @param knockBack the speed that it gives a character, an agent or a dynamic body, in metres a second
 * @param animation the role or clip that the attacker plays, or empty
 * @param sound the ID of the sound of its start
 * @param projectile null for a melee move
 */
public record Move(
        Located id,
        String label,
        float damage,
        float range,
        float arc,
        float windUp,
        float cooldown,
        float stamina,
        float knockBack,
        String animation,
        @Nullable Located sound,
        @Nullable Projectile projectile) {
    public static final float FULL_CIRCLE = (float) (2 * Math.PI);

    /** The most that a range, in metres, or a speed, in metres a second, can be. */
    public static final float MAX_RANGE = 10_000;

    public static final float MAX_KNOCK_BACK = 100;

    public Move {
        Amounts.notNegative("A move's damage", damage);
        Amounts.atMost("A move's range", Amounts.positive("A move's range", range), MAX_RANGE);
        Amounts.notNegative("A move's arc", arc);
        Amounts.notNegative("A move's windUp", windUp);
        Amounts.notNegative("A move's cooldown", cooldown);
        Amounts.notNegative("A move's stamina", stamina);
        Amounts.atMost("A move's knockBack", Amounts.notNegative("A move's knockBack", knockBack), MAX_KNOCK_BACK);
    }

    /** A blow that reaches 2 m over 2 radians, twice a second. */
    public static Move melee(String id, float damage) {
        return new Move(Located.of(id), id, damage, 2, 2, 0, 0.5f, 0, 0, "", null, null);
    }

    /** A shot that flies 30 m, twice a second. */
    public static Move ranged(String id, float damage, Projectile projectile) {
        return new Move(Located.of(id), id, damage, 30, 0, 0, 0.5f, 0, 0, "", null, projectile);
    }
}
