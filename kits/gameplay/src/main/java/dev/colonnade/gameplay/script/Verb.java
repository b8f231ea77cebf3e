package dev.colonnade.gameplay.script;

import dev.colonnade.gameplay.data.NameKind;

/** What a {@link GameAction} does. A file spells {@code PLAY_SHOT} as {@code playShot}. */
public enum Verb {
    /** Leaves the rest of the list for {@code value} seconds of game time, and at least one step. */
    WAIT(Form.NUMBER),
    /** Runs the script of that {@code name}, as if its actions stood here. */
    RUN(Form.named(NameKind.SCRIPT)),
    /** Does nothing but be heard, as an {@link ScriptEvents.ActionRun} with any {@code name} and {@code value}, by the game's own code. */
    SIGNAL(Form.WORD.orValue().onSelf()),
    /** Plays the sound of that {@code name}, at the {@code object} if there is one. */
    PLAY_SOUND(Form.named(NameKind.SOUND).onNothing()),

    /** Plays the clip or role of that {@code name} once on the object. */
    PLAY_ANIMATION(Form.WORD.onSelf()),
    SHOW_MODEL(Form.OBJECT),
    /** Makes the object of that {@code name} invisible and inert: it does not block, and cannot be used. */
    HIDE_MODEL(Form.OBJECT),
    TURN_ON(Form.OBJECT),
    /** Makes the object of that {@code name} inert, and leaves it in sight. */
    TURN_OFF(Form.OBJECT),
    /** Despawns the object of that {@code name}. */
    REMOVE(Form.OBJECT),
    /** Puts the actor where the object of that {@code name} is. */
    TELEPORT(Form.named(NameKind.OBJECT).onActor()),

    /** Makes the place of the object of that {@code name} the one where the actor comes back to life. */
    CHECKPOINT(Form.named(NameKind.OBJECT).onActor()),
    /** Takes {@code value} of the actor's health. */
    DAMAGE(Form.NUMBER.onActor()),
    HEAL(Form.NUMBER.onActor()),
    /** Brings a dead actor back to life. */
    RESPAWN(Form.BARE.onActor()),
    EMOTE(Form.named(NameKind.EMOTE).onActor()),
    CHOOSE_MOVE(Form.named(NameKind.MOVE).onActor()),
    SELECT_CHARACTER(Form.named(NameKind.CHARACTER).onActor()),
    /** Goes to the next allowed camera mode, or to the one that {@code value} names. */
    SWITCH_CAMERA(Form.choosing(NameKind.CAMERA_MODE).onActor()),
    /** Turns the object's head towards the object of that {@code name}. */
    LOOK_AT(Form.named(NameKind.OBJECT).onSelf()),
    STOP_LOOKING(Form.BARE.onSelf()),

    /** Gives the actor's stat of that {@code name} a new baseline. */
    SET_STAT(Form.named(NameKind.STAT).with(Form.Value.SIGNED_NUMBER).onActor()),
    ADD_STAT(Form.named(NameKind.STAT).with(Form.Value.SIGNED_NUMBER).onActor()),
    ADD_TRAIT(Form.named(NameKind.TRAIT).onActor()),
    REMOVE_TRAIT(Form.named(NameKind.TRAIT).onActor()),
    /** Gives the actor that choice of a characteristic, such as {@code race.elf}. */
    CHOOSE(Form.named(NameKind.CHOICE).onActor()),

    /** Puts {@code value} of that item, or one, in the actor's bag. */
    GIVE_ITEM(Form.named(NameKind.ITEM).with(Form.Value.COUNT).onActor()),
    TAKE_ITEM(Form.named(NameKind.ITEM).with(Form.Value.COUNT).onActor()),
    GIVE_RESOURCE(Form.named(NameKind.RESOURCE).with(Form.Value.COUNT).onActor()),
    TAKE_RESOURCE(Form.named(NameKind.RESOURCE).with(Form.Value.COUNT).onActor()),
    /** Rolls that loot, and leaves it where the object is. */
    DROP_LOOT(Form.named(NameKind.LOOT).with(Form.Value.COUNT).onSelf()),

    /** Sets a variable: the actor's, the world's or the object's, as its scope says. */
    SET(Form.named(NameKind.VARIABLE).orValue().onSelf()),
    ADD(Form.named(NameKind.VARIABLE).with(Form.Value.SIGNED_NUMBER).onSelf()),
    START_QUEST(Form.named(NameKind.QUEST)),
    SET_STAGE(Form.named(NameKind.QUEST).with(Form.Value.COUNT)),
    COMPLETE_QUEST(Form.named(NameKind.QUEST)),
    FAIL_QUEST(Form.named(NameKind.QUEST)),
    /** Starts that tree between the actor and the object, at any distance. */
    START_DIALOGUE(Form.named(NameKind.DIALOGUE).onSelf()),
    STOP_DIALOGUE(Form.BARE),

    PLAY_SHOT(Form.named(NameKind.SHOT)),
    PLAY_SEQUENCE(Form.named(NameKind.SEQUENCE)),
    /** Stops the shot or sequence that is playing. */
    PLAYER_CAMERA(Form.BARE),

    /** Ends the current slot of the flow. Here and in the next two, a {@code value} is the reason for the flow's log. */
    NEXT(Form.BARE.orValue().outside()),
    GO_TO(Form.named(NameKind.SLOT).orValue().outside()),
    /** Starts the current slot again. */
    RESTART(Form.BARE.orValue().outside()),
    /** Saves to the slot of that {@code name}. */
    SAVE(Form.WORD.outside()),
    LOAD(Form.WORD.outside()),
    QUIT(Form.BARE.outside()),
    /** Shows {@code value} as a notification, of the type that {@code name} gives: info, success, warning or error. */
    NOTIFY(Form.NOTICE.outside()),
    SHOW_WIDGET(Form.named(NameKind.WIDGET).outside()),
    HIDE_WIDGET(Form.named(NameKind.WIDGET).outside()),
    TOGGLE_WIDGET(Form.named(NameKind.WIDGET).outside());

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of constants.
    final Form form;

    Verb(Form form) {
        this.form = form;
    }

    /** Whether it is carried out between steps by a {@link ScriptRunner}, and so also while the game is paused. */
    public boolean isOutside() {
        return form.isOutside();
    }
}
