package dev.colonnade.gameplay.quest.internal.config;

import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.text.TextLine;
import java.util.List;

/**
 * A step of a quest. With no goals it lasts until an action moves the quest.
 *
 * @param n its number, from 1
 * @param next the stage that follows its goals, or 0 for the next number
 * @param ends how reaching it ends the quest, or {@link QuestStatus#ACTIVE} if it does not
 */
public record QuestStage(int n, TextLine journal, List<QuestGoal> goals, int next, QuestStatus ends) {
    public QuestStage {
        goals = List.copyOf(goals);
        if (n < 1 || next < 0 || ends == QuestStatus.UNSTARTED) {
            throw new IllegalArgumentException(
                    "Stages count from 1, and cannot unstart a quest: " + n + ", next " + next + ", " + ends);
        }
    }

    public static QuestStage of(int n, TextLine journal, QuestGoal... goals) {
        return new QuestStage(n, journal, List.of(goals), 0, QuestStatus.ACTIVE);
    }
}
