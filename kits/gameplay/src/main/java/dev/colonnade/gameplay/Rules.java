package dev.colonnade.gameplay;

import dev.colonnade.gameplay.achievement.AchievementConfig;
import dev.colonnade.gameplay.condition.Fact;
import dev.colonnade.gameplay.condition.FactSource;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.data.GameLevels;
import dev.colonnade.gameplay.dialogue.DialogueConfig;
import dev.colonnade.gameplay.dialogue.Dialogues;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.ItemCatalog;
import dev.colonnade.gameplay.item.Items;
import dev.colonnade.gameplay.quest.QuestConfig;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.stats.StatConfig;
import dev.colonnade.gameplay.stats.StatFacts;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.StoryConfig;
import dev.colonnade.gameplay.story.Variables;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** Joins the parts that decide a game's rules. They need no renderer, so a server runs the same. */
final class Rules {
    private Rules() {}

    /** Each part comes after those whose events it should hear in the same step. */
    static SimulationBuilder addTo(SimulationBuilder game, GameData data) {
        SimulationBuilder builder = game;
        Map<Fact.Kind, Class<? extends FactSource>> sources = new EnumMap<>(Fact.Kind.class);

        builder = Items.addTo(builder, data.get(ItemCatalog.class)).entityClasses(Container.class);
        Stream.of(Fact.Kind.ITEM, Fact.Kind.EQUIPPED, Fact.Kind.RESOURCE)
                .forEach(kind -> sources.put(kind, Inventories.class));

        builder = data.get(StatConfig.class).addTo(builder);
        Stream.of(Fact.Kind.STAT, Fact.Kind.TRAIT, Fact.Kind.ENVIRONMENT)
                .forEach(kind -> sources.put(kind, StatFacts.class));

        GameLevels levels = data.get(GameLevels.class);
        builder = Story.addTo(builder, data.get(StoryConfig.class), levels);
        Stream.of(Fact.Kind.VARIABLE, Fact.Kind.HIDDEN, Fact.Kind.OFF, Fact.Kind.ALIVE)
                .forEach(kind -> sources.put(kind, Variables.class));
        builder = Quests.addTo(builder, data.get(QuestConfig.class), levels, data.get(ItemCatalog.class));
        Stream.of(Fact.Kind.QUEST, Fact.Kind.STATUS).forEach(kind -> sources.put(kind, Quests.class));

        builder = Dialogues.addTo(builder, data.get(DialogueConfig.class));

        builder = data.get(AchievementConfig.class).addTo(builder);

        return Facts.addTo(builder, sources);
    }
}
