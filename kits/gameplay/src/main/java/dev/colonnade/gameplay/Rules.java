package dev.colonnade.gameplay;

import dev.colonnade.gameplay.condition.Fact;
import dev.colonnade.gameplay.condition.FactSource;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.dialogue.DialogueTrees;
import dev.colonnade.gameplay.dialogue.Dialogues;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.EnumMap;
import java.util.Map;

/** Joins the parts that decide a game's rules. They need no renderer, so a server runs the same. */
final class Rules {
    private Rules() {}

    /** Each part comes after those whose events it should hear in the same step. */
    static SimulationBuilder addTo(SimulationBuilder game, GameData data) {
        SimulationBuilder builder = game;
        Map<Fact.Kind, Class<? extends FactSource>> sources = new EnumMap<>(Fact.Kind.class);

        // items

        // stats

        // story and quests

        builder = Dialogues.addTo(builder, data.get(DialogueTrees.class));

        // achievements

        return Facts.addTo(builder, sources);
    }
}
