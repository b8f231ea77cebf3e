package dev.colonnade.gameplay.quest.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import java.util.List;
import java.util.Optional;

/** A game's quests, and the objectives of its levels. */
public record QuestConfig(List<Quest> quests, List<LevelObjectives> objectives) implements GameSection {
    public static final QuestConfig EMPTY = of();

    public QuestConfig {
        quests = List.copyOf(quests);
        objectives = List.copyOf(objectives);
    }

    public static QuestConfig of(Quest... quests) {
        return new QuestConfig(List.of(quests), List.of());
    }

    public Optional<Quest> find(String id) {
        return quests.stream().filter(quest -> quest.name().equals(id)).findFirst();
    }
}
