package dev.colonnade.gameplay.quest;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import java.util.List;

/** What quests and objectives broadcast. The {@code player} is {@link Entities#NONE} for a quest of the world. */
public final class QuestEvents {
    /** A quest has come from the stage {@code old} to another, or has ended. */
    @Event("story:quest")
    public record QuestChanged(
            String quest,
            int stage,
            int old,
            QuestStatus status,
            @EntityRef long player) {}

    /** The counts of its stage's goals have changed. */
    @Event("story:goals")
    public record GoalsChanged(
            String quest, List<Integer> counts, @EntityRef long player) {}

    @Event("objective:progress")
    public record ObjectiveProgress(String objective, int have, int need) {}

    @Event("objective:complete")
    public record ObjectiveComplete(String objective) {}

    @Event("objective:failed")
    public record ObjectiveFailed(String objective) {}

    /** All of a level's are complete that are not optional. */
    @Event("objective:allComplete")
    public record ObjectivesAllComplete(String scene) {}

    private QuestEvents() {}
}
