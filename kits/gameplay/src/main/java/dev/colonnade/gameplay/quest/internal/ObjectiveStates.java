package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.quest.QuestStatus;
import java.util.Map;

/**
 * How a level's objectives stand, by name.
 *
 * @param digest differs when they do
 * @param isSettled whether they have completed or failed as a whole
 */
@Resource
public record ObjectiveStates(Map<String, Tally> tallies, long digest, boolean isSettled) {
    public record Tally(int have, QuestStatus status) {
        static final Tally NOTHING = new Tally(0, QuestStatus.ACTIVE);
    }
}
