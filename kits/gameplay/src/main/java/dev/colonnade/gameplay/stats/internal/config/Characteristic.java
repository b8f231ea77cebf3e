package dev.colonnade.gameplay.stats.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question about an entity, such as its race, to which it has at most one answer. That is named as in {@code race.elf}.
 *
 * @param preset the name of the choice that a player has unless it is given another, or null
 */
public record Characteristic(
        Located name, List<Choice> choices, @Nullable Located preset) {
    /** One answer, and what comes with it. */
    public record Choice(Located name, List<Baseline> baselines, List<Located> traits, List<StatRule> rules) {
        public Choice {
            baselines = List.copyOf(baselines);
            traits = List.copyOf(traits);
            rules = List.copyOf(rules);
        }
    }

    /** Where a choice starts a stat. */
    public record Baseline(Located stat, float value) {
        public Baseline {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException(
                        "The baseline of '" + stat.value() + "' must be finite, not " + value);
            }
        }
    }

    public Characteristic {
        choices = List.copyOf(choices);
    }
}
