package dev.colonnade.gameplay.script;

import dev.colonnade.gameplay.data.NameKind;

/** What a {@link GameAction} does. A file spells {@code PLAY_SHOT} as {@code playShot}. */
public enum Verb {
    /** Leaves the rest of the list for {@code value} seconds of game time, and at least one step. */
    WAIT(VerbForm.NUMBER),
    /** Runs the script of that {@code name}, as if its actions stood here. */
    RUN(VerbForm.named(NameKind.SCRIPT)),
    /** Does nothing but be heard, as an {@link ScriptEvents.ActionRun} with any {@code name} and {@code value}, by the game's own code. */
    SIGNAL(VerbForm.WORD.orValue().onSelf()),
    /** Plays the sound of that {@code name}, at the {@code object} if there is one. */
    PLAY_SOUND(VerbForm.named(NameKind.SOUND).onNothing()),

    /** Plays the clip or role of that {@code name} once on the object. */
    PLAY_ANIMATION(VerbForm.WORD.onSelf()),
    SHOW_MODEL(VerbForm.OBJECT),
    /** Makes the object of that {@code name} invisible and inert: it does not block, and cannot be used. */
    HIDE_MODEL(VerbForm.OBJECT),
    TURN_ON(VerbForm.OBJECT),
    /** Makes the object of that {@code name} inert, and leaves it in sight. */
    TURN_OFF(VerbForm.OBJECT),
    /** Despawns the object of that {@code name}. */
    REMOVE(VerbForm.OBJECT),
    /** Puts the actor where the object of that {@code name} is. */
    TELEPORT(VerbForm.named(NameKind.OBJECT).onActor()),

    /** Makes the place of the object of that {@code name} the one where the actor comes back to life. */
    CHECKPOINT(VerbForm.named(NameKind.OBJECT).onActor()),
    /** Takes {@code value} of the actor's health. */
    DAMAGE(VerbForm.NUMBER.onActor()),
    HEAL(VerbForm.NUMBER.onActor()),
    /** Brings a dead actor back to life. */
    RESPAWN(VerbForm.BARE.onActor()),
    EMOTE(VerbForm.named(NameKind.EMOTE).onActor()),
    CHOOSE_MOVE(VerbForm.named(NameKind.MOVE).onActor()),
    SELECT_CHARACTER(VerbForm.named(NameKind.CHARACTER).onActor()),
    /** Goes to the next allowed camera mode, or to the one that {@code value} names. */
    SWITCH_CAMERA(VerbForm.choosing(NameKind.CAMERA_MODE).onActor()),
    /** Turns the object's head towards the object of that {@code name}. */
    LOOK_AT(VerbForm.named(NameKind.OBJECT).onSelf()),
    STOP_LOOKING(VerbForm.BARE.onSelf()),

    /** Gives the actor's stat of that {@code name} a new baseline. */
    SET_STAT(VerbForm.named(NameKind.STAT).with(VerbForm.Value.SIGNED_NUMBER).onActor()),
    ADD_STAT(VerbForm.named(NameKind.STAT).with(VerbForm.Value.SIGNED_NUMBER).onActor()),
    ADD_TRAIT(VerbForm.named(NameKind.TRAIT).onActor()),
    REMOVE_TRAIT(VerbForm.named(NameKind.TRAIT).onActor()),
    /** Gives the actor that choice of a characteristic, such as {@code race.elf}. */
    CHOOSE(VerbForm.named(NameKind.CHOICE).onActor()),

    /** Puts {@code value} of that item, or one, in the actor's bag. */
    GIVE_ITEM(VerbForm.named(NameKind.ITEM).with(VerbForm.Value.COUNT).onActor()),
    TAKE_ITEM(VerbForm.named(NameKind.ITEM).with(VerbForm.Value.COUNT).onActor()),
    GIVE_RESOURCE(VerbForm.named(NameKind.RESOURCE).with(VerbForm.Value.COUNT).onActor()),
    TAKE_RESOURCE(VerbForm.named(NameKind.RESOURCE).with(VerbForm.Value.COUNT).onActor()),
    /** Rolls that loot, and leaves it where the object is. */
    DROP_LOOT(VerbForm.named(NameKind.LOOT).with(VerbForm.Value.COUNT).onSelf()),

    /** Sets a variable: the actor's, the world's or the object's, as its scope says. */
    SET(VerbForm.named(NameKind.VARIABLE).orValue().onSelf()),
    ADD(VerbForm.named(NameKind.VARIABLE).with(VerbForm.Value.SIGNED_NUMBER).onSelf()),
    START_QUEST(VerbForm.named(NameKind.QUEST)),
    SET_STAGE(VerbForm.named(NameKind.QUEST).with(VerbForm.Value.COUNT)),
    COMPLETE_QUEST(VerbForm.named(NameKind.QUEST)),
    FAIL_QUEST(VerbForm.named(NameKind.QUEST)),
    /** Starts that tree between the actor and the object, at any distance. */
    START_DIALOGUE(VerbForm.named(NameKind.DIALOGUE).onSelf()),
    STOP_DIALOGUE(VerbForm.BARE),

    PLAY_SHOT(VerbForm.named(NameKind.SHOT)),
    PLAY_SEQUENCE(VerbForm.named(NameKind.SEQUENCE)),
    /** Stops the shot or sequence that is playing. */
    PLAYER_CAMERA(VerbForm.BARE),

    /** Ends the current slot of the flow. Here and in the next two, a {@code value} is the reason for the flow's log. */
    NEXT(VerbForm.BARE.orValue().outside()),
    GO_TO(VerbForm.named(NameKind.SLOT).orValue().outside()),
    /** Starts the current slot again. */
    RESTART(VerbForm.BARE.orValue().outside()),
    /** Saves to the slot of that {@code name}. */
    SAVE(VerbForm.WORD.outside()),
    LOAD(VerbForm.WORD.outside()),
    QUIT(VerbForm.BARE.outside()),
    /** Shows {@code value} as a notification, of the type that {@code name} gives: info, success, warning or error. */
    NOTIFY(VerbForm.NOTICE.outside()),
    SHOW_WIDGET(VerbForm.named(NameKind.WIDGET).outside()),
    HIDE_WIDGET(VerbForm.named(NameKind.WIDGET).outside()),
    TOGGLE_WIDGET(VerbForm.named(NameKind.WIDGET).outside());

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of constants.
    final VerbForm form;

    Verb(VerbForm form) {
        this.form = form;
    }

    /** Whether it is carried out between steps by a {@link ScriptRunner}, and so also while the game is paused. */
    public boolean isOutside() {
        return form.isOutside();
    }
}
