package dev.colonnade.gameplay.data;

import java.util.Locale;

/** What a name in a game's data can stand for. Each kind has names of its own. */
public enum NameKind {
    LEVEL,
    /** The ID that a level gives an entity. */
    OBJECT,
    SCRIPT,
    SOUND,
    SHOT,
    SEQUENCE,
    SLOT,
    WIDGET,
    MOVE,
    EMOTE,
    CAMERA_MODE,
    CHARACTER,
    STAT,
    TRAIT,
    /** Of a characteristic, as {@code race.elf}. */
    CHOICE,
    ITEM,
    RESOURCE,
    /** An item, a resource or a table of them: whatever can be dropped. */
    LOOT,
    VARIABLE,
    /** The name of a story event. */
    EVENT,
    BEAT,
    QUEST,
    OBJECTIVE,
    DIALOGUE,
    LANGUAGE,
    ACHIEVEMENT;

    /** As a message calls it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
