package dev.colonnade.gameplay.stats.internal.config;

import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * A number that entities have.
 *
 * @param path names with dots between, such as {@code skills.stealth}
 * @param baseline what an entity starts with, unless its choices or its spawn say otherwise
 * @param min with {@code max}, the bounds of its baseline and of what rules make of that
 */
public record Stat(Located path, float baseline, float min, float max) {
    /** No bound, rule or bonus is further from zero. */
    public static final float LIMIT = 1e9f;

    /** Those that every game has. An entity's {@link Vitals} give it the baselines of the first four. */
    public static final List<Stat> BUILT_IN = List.of(
            of("vitals.health.max", 100).between(1, LIMIT),
            of("vitals.health.regen", 0).between(0, LIMIT),
            of("vitals.stamina.max", 100).between(0, LIMIT),
            of("vitals.stamina.regen", 20).between(0, LIMIT),
            of("combat.damageDealt", 1).between(0, 1000),
            of("combat.damageTaken", 1).between(0, 1000),
            of("movement.speed", 1).between(0, 10));

    public Stat {
        if (!(-LIMIT <= min && min <= baseline && baseline <= max && max <= LIMIT)) {
            throw new IllegalArgumentException(
                    "The stat '%s' needs min <= baseline <= max, within a billion of zero, and not %s, %s and %s"
                            .formatted(path.value(), min, baseline, max));
        }
    }

    public static Stat of(String path, float baseline) {
        return new Stat(Located.of(path), baseline, -LIMIT, LIMIT);
    }

    public Stat between(float least, float most) {
        return new Stat(path, baseline, least, most);
    }

    public String name() {
        return path.value();
    }
}
