package dev.colonnade.gameplay.flow;

/** What a slot of the flow is for. */
public enum ScreenType {
    /** A menu before play. Going there ends the game that was being played, so nothing is carried into it. */
    TITLE,
    LEVEL,
    /** It plays a sequence, and then goes on. */
    CINEMATIC,
    END;

    /** Whether the players of its level, if it has one, are only scenery. */
    public boolean isMenu() {
        return this == TITLE || this == END;
    }
}
