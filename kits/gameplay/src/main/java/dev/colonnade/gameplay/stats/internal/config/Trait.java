package dev.colonnade.gameplay.stats.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;

/** Something that an entity is or is not, with the rules that come with it. */
public record Trait(Located name, List<StatRule> rules) {
    public Trait {
        rules = List.copyOf(rules);
    }

    public static Trait of(String name, StatRule... rules) {
        return new Trait(Located.of(name), List.of(rules));
    }
}
