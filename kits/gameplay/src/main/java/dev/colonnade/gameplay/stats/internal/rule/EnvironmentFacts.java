package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.yaml.Spelling;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests comparisons with the values of the environment. */
public final class EnvironmentFacts {
    private EnvironmentFacts() {}

    private static final Map<String, EnvironmentValue> BY_NAME = Stream.of(EnvironmentValue.values())
            .collect(Collectors.toUnmodifiableMap(Spelling::of, reading -> reading));

    static boolean isPersonal(EnvironmentValue value) {
        return value == EnvironmentValue.BIRTH_SIGN || value == EnvironmentValue.HARMONY;
    }

    public static @Nullable EnvironmentValue named(String name) {
        return BY_NAME.get(name);
    }

    public static boolean passes(Comparison comparison, SurroundingsView world, int birthDay) {
        EnvironmentValue reading = named(comparison.fact().name());
        if (reading == null) {
            throw new IllegalArgumentException(comparison.source() + ": " + unknown(comparison));
        }
        float value = reading.in(world, birthDay);
        return reading.words().isEmpty()
                ? passes(comparison, value)
                : comparison.passes(reading.words().get((int) value));
    }

    public static String unknown(Comparison comparison) {
        String name = comparison.fact().name();
        return "the environment has no '%s'. %s"
                .formatted(name, Spelling.advice(name, new TreeSet<>(BY_NAME.keySet())));
    }

    /** A float equals the number that it is the nearest float to, as 0.1 does. */
    public static boolean passes(Comparison comparison, float value) {
        return comparison.passes(value == (float) comparison.number() ? comparison.number() : value);
    }
}
