package dev.colonnade.gameplay.quest;

import dev.colonnade.gameplay.text.TextLine;
import java.util.List;

/**
 * A quest that has started, as a player sees it.
 *
 * @param journal the words of its stage
 * @param stages those that it has been at, the latest last
 */
public record JournalEntry(
        String quest,
        TextLine title,
        int stage,
        TextLine journal,
        QuestStatus status,
        List<GoalProgress> goals,
        List<Stage> stages) {
    /** A stage by its number, with what the journal says of it. */
    public record Stage(int n, TextLine journal) {}
}
