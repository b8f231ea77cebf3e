package dev.colonnade.gameplay.script;

/** What a {@link GameAction} does. A file spells {@code PLAY_SHOT} as {@code playShot}. */
public enum Verb {
    /** Leaves the rest of the list for {@code value} seconds of game time, and at least one step. */
    WAIT,
    /** Runs the script of that {@code name}, as if its actions stood here. */
    RUN,
    /** Does nothing but be heard, as an {@link ScriptEvents.ActionRun} with any {@code name} and {@code value}, by the game's own code. */
    SIGNAL,
    /** Plays the sound of that {@code name}, at the {@code object} if there is one. */
    PLAY_SOUND,

    /** Plays the clip or role of that {@code name} once on the object. */
    PLAY_ANIMATION,
    SHOW_MODEL,
    /** Makes the object of that {@code name} invisible and inert: it does not block, and cannot be used. */
    HIDE_MODEL,
    TURN_ON,
    /** Makes the object of that {@code name} inert, and leaves it in sight. */
    TURN_OFF,
    /** Despawns the object of that {@code name}. */
    REMOVE,
    /** Puts the actor where the object of that {@code name} is. */
    TELEPORT,

    /** Makes the place of the object of that {@code name} the one where the actor comes back to life. */
    CHECKPOINT,
    /** Takes {@code value} of the actor's health. */
    DAMAGE,
    HEAL,
    /** Brings a dead actor back to life. */
    RESPAWN,
    EMOTE,
    CHOOSE_MOVE,
    SELECT_CHARACTER,
    /** Goes to the next allowed camera mode, or to the one that {@code value} names. */
    SWITCH_CAMERA,
    /** Turns the object's head towards the object of that {@code name}. */
    LOOK_AT,
    STOP_LOOKING,

    /** Gives the actor's stat of that {@code name} a new baseline. */
    SET_STAT,
    ADD_STAT,
    ADD_TRAIT,
    REMOVE_TRAIT,
    /** Gives the actor that choice of a characteristic, such as {@code race.elf}. */
    CHOOSE,

    /** Puts {@code value} of that item, or one, in the actor's bag. */
    GIVE_ITEM,
    TAKE_ITEM,
    GIVE_RESOURCE,
    TAKE_RESOURCE,
    /** Rolls that loot, and leaves it where the object is. */
    DROP_LOOT,

    /** Sets a variable: the actor's, the world's or the object's, as its scope says. */
    SET,
    ADD,
    START_QUEST,
    SET_STAGE,
    COMPLETE_QUEST,
    FAIL_QUEST,
    /** Starts that tree between the actor and the object, at any distance. */
    START_DIALOGUE,
    STOP_DIALOGUE,

    PLAY_SHOT,
    PLAY_SEQUENCE,
    /** Stops the shot or sequence that is playing. */
    PLAYER_CAMERA,

    /** Ends the current slot of the flow. Here and in the next two, a {@code value} is the reason for the flow's log. */
    NEXT,
    GO_TO,
    /** Starts the current slot again. */
    RESTART,
    /** Saves to the slot of that {@code name}. */
    SAVE,
    LOAD,
    QUIT,
    /** Shows {@code value} as a notification, of the type that {@code name} gives: info, success, warning or error. */
    NOTIFY,
    SHOW_WIDGET,
    HIDE_WIDGET,
    TOGGLE_WIDGET;
}
