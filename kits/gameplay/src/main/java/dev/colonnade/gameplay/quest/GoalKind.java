package dev.colonnade.gameplay.quest;

/** What a goal asks for. */
public enum GoalKind {
    TALK,
    DEFEAT,
    COLLECT,
    REACH,
    HERD,
    VALUE;

    /** Whether its count is read from the state, and so may fall again. The others count events. */
    public boolean isMeasured() {
        return this == COLLECT || this == HERD || this == VALUE;
    }
}
