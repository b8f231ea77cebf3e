package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.stats.internal.config.Trait;
import dev.colonnade.yaml.Spelling;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives a HUD the paths {@code stat.PATH}, {@code trait.NAME} and {@code env.NAME}, as conditions spell them. */
public final class StatPaths {
    private StatPaths() {}

    public static void define(Engine engine, Hud hud, StatConfig plan) {
        Supplier<StatFacts> facts = () -> engine.simulation().service(StatFacts.class);
        Stream.concat(plan.allStats().stream().map(Stat::name), StatConfig.GAUGES.stream())
                .forEach(path ->
                        hud.defineNumber("stat." + path, () -> facts.get().stat(hud.player(), path)));
        for (Trait trait : plan.traits()) {
            String name = trait.name().value();
            hud.define("trait." + name, () -> facts.get().hasTrait(hud.player(), name));
        }
        for (EnvironmentValue reading : EnvironmentValue.values()) {
            String path = "env." + Spelling.of(reading);
            if (reading.words().isEmpty()) {
                hud.defineNumber(path, () -> facts.get().read(reading));
            } else {
                hud.define(path, () -> reading.words().get((int) facts.get().read(reading)));
            }
        }
    }
}
