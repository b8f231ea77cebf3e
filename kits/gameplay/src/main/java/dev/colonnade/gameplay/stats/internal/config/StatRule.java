package dev.colonnade.gameplay.stats.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A change to a stat that lasts while its source holds.
 *
 * @param source one that reads more than the surroundings and the entity's traits holds for players only
 * @param scale a number of the surroundings by which its effect is scaled, or null
 * @param group the only group that it is for, or empty
 */
public record StatRule(
        Condition source,
        Located target,
        Type type,
        float value,
        @Nullable EnvironmentValue scale,
        String group) {
    /** A rule's value is no further from zero. */
    public static final float MAX_VALUE = 1e6f;

    /** What a rule does with its value. They take effect in this order. */
    public enum Type {
        ADD,
        /** Adds that many hundredths of the baseline. */
        PERCENT,
        MULTIPLY,
        SET
    }

    public StatRule {
        if (!(Math.abs(value) <= MAX_VALUE)) {
            throw new IllegalArgumentException("A rule's value must be within a million of zero, not " + value);
        } else if (scale != null && !scale.words().isEmpty()) {
            throw new IllegalArgumentException(
                    "A rule's scale must be a number, which " + Spelling.of(scale) + " is not");
        }
    }

    /** One that always holds. */
    public static StatRule of(String target, Type type, float value) {
        return new StatRule(Condition.always(), Located.of(target), type, value, null, "");
    }

    /** With the source that {@link Condition#of} reads. */
    public StatRule when(String condition) {
        return new StatRule(Condition.of(condition), target, type, value, scale, group);
    }

    public StatRule withScale(EnvironmentValue number) {
        return new StatRule(source, target, type, value, number, group);
    }

    public StatRule withGroup(String name) {
        return new StatRule(source, target, type, value, scale, name);
    }
}
