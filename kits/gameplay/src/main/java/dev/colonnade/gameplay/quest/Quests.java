package dev.colonnade.gameplay.quest;

import dev.colonnade.ecs.LiveService;
import java.util.List;

/**
 * Tells how quests and objectives stand just then: between steps, in a behavior or in a once-a-step system. Where a {@code player}
 * is no player, the first is meant. A method that takes a quest's ID throws {@link IllegalArgumentException} for an unknown one.
 */
public interface Quests extends LiveService {

    /** It is 0 before the start. */
    int stage(String quest, long player);

    QuestStatus status(String quest, long player);

    /** Those of the stage that a quest is at. */
    List<GoalProgress> goals(String quest, long player);

    /** The quests that have started, in the game's order. */
    List<JournalEntry> journal(long player);

    QuestLog log(long player);

    /** Those of this level. */
    List<GoalProgress> objectives();

    /** A number that differs when the journal or the objectives do. It makes no garbage, so a widget may ask in each frame. */
    long revision(long player);
}
