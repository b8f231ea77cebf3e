package dev.colonnade.gameplay;

import dev.colonnade.gameplay.achievement.internal.AchievementTracker;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.condition.internal.FactRouter;
import dev.colonnade.gameplay.condition.internal.FactSource;
import dev.colonnade.gameplay.dialogue.internal.DialogueIndex;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.entity.Container;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.item.internal.ItemFacts;
import dev.colonnade.gameplay.item.internal.Items;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.quest.internal.QuestBook;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.stats.internal.StatFacts;
import dev.colonnade.gameplay.stats.internal.StatSetup;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.story.internal.CurrentStory;
import dev.colonnade.gameplay.story.internal.VariableStore;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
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
                .forEach(kind -> sources.put(kind, ItemFacts.class));

        builder = StatSetup.addTo(builder, data.get(StatConfig.class));
        Stream.of(Fact.Kind.STAT, Fact.Kind.TRAIT, Fact.Kind.ENVIRONMENT)
                .forEach(kind -> sources.put(kind, StatFacts.class));

        GameLevels levels = data.get(GameLevels.class);
        builder = CurrentStory.addTo(builder, data.get(StoryConfig.class), levels);
        Stream.of(Fact.Kind.VARIABLE, Fact.Kind.HIDDEN, Fact.Kind.OFF, Fact.Kind.ALIVE)
                .forEach(kind -> sources.put(kind, VariableStore.class));
        builder = QuestBook.addTo(builder, data.get(QuestConfig.class), levels, data.get(ItemCatalog.class));
        Stream.of(Fact.Kind.QUEST, Fact.Kind.STATUS).forEach(kind -> sources.put(kind, QuestBook.class));

        builder = DialogueIndex.addTo(builder, data.get(DialogueConfig.class));

        builder = AchievementTracker.addTo(builder, data.get(AchievementConfig.class));

        return FactRouter.addTo(builder, sources);
    }
}
