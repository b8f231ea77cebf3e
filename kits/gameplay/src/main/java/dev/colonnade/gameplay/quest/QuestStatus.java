package dev.colonnade.gameplay.quest;

/** How a quest or an objective stands. */
public enum QuestStatus {
    UNSTARTED,
    ACTIVE,
    FINISHED,
    FAILED
}
