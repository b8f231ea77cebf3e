package dev.colonnade.gameplay.script.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of an action's keys a verb takes, and what they mean.
 *
 * @param names what its {@code name} must be the name of, or null for any word
 */
public record VerbForm(Name name, @Nullable NameKind names, Value value, Subject subject, boolean isOutside) {
    private static final VerbForm BARE = new VerbForm(Name.NONE, null, Value.NONE, Subject.NONE, false);
    private static final VerbForm WORD = new VerbForm(Name.REQUIRED, null, Value.NONE, Subject.NONE, false);
    private static final VerbForm NUMBER = new VerbForm(Name.NONE, null, Value.NUMBER, Subject.NONE, false);
    private static final VerbForm NOTICE = new VerbForm(Name.NOTICE_TYPE, null, Value.TEXT, Subject.NONE, false);
    private static final VerbForm OBJECT = new VerbForm(Name.SUBJECT, NameKind.OBJECT, Value.NONE, Subject.NONE, false);

    private static final Map<Verb, VerbForm> BY_VERB =
            Stream.of(Verb.values()).collect(Collectors.toUnmodifiableMap(verb -> verb, VerbForm::describe));

    public enum Name {
        NONE,
        REQUIRED,
        /** It may be left out. */
        NOTICE_TYPE,
        /** It says whom the action is for, and is the script's own object if left out. */
        SUBJECT
    }

    public enum Value {
        NONE,
        OPTIONAL,
        TEXT,
        /** Not negative. */
        NUMBER,
        SIGNED_NUMBER,
        /** A whole number above zero, which is 1 if left out. */
        COUNT
    }

    /** Whom the action is for if its {@code object} is left out. With {@code NONE} it takes no such key. */
    public enum Subject {
        NONE,
        NOTHING,
        SELF,
        ACTOR
    }

    private static VerbForm named(NameKind kind) {
        return new VerbForm(Name.REQUIRED, kind, Value.NONE, Subject.NONE, false);
    }

    /** It takes no name, and may have a value that is a name of this kind. */
    private static VerbForm choosing(NameKind kind) {
        return new VerbForm(Name.NONE, kind, Value.OPTIONAL, Subject.NONE, false);
    }

    private VerbForm orValue() {
        return new VerbForm(name, names, Value.OPTIONAL, subject, isOutside);
    }

    private VerbForm with(Value kind) {
        return new VerbForm(name, names, kind, subject, isOutside);
    }

    private VerbForm onNothing() {
        return new VerbForm(name, names, value, Subject.NOTHING, isOutside);
    }

    private VerbForm onSelf() {
        return new VerbForm(name, names, value, Subject.SELF, isOutside);
    }

    private VerbForm onActor() {
        return new VerbForm(name, names, value, Subject.ACTOR, isOutside);
    }

    private VerbForm outside() {
        return new VerbForm(name, names, value, subject, true);
    }

    /** The entity that an action of this form is for, or {@link Entities#NONE}. */
    long subjectOf(GameAction action, long actor, long self, Entities entities) {
        String id = name == Name.SUBJECT ? action.name() : action.object();
        if (!id.isEmpty()) {
            return id.equals(GameAction.PLAYER) ? actor : entities.find(id);
        } else if (name == Name.SUBJECT || subject == Subject.SELF) {
            return self;
        }
        return subject == Subject.ACTOR ? actor : Entities.NONE;
    }

    public static VerbForm of(Verb verb) {
        return requireNonNull(BY_VERB.get(verb));
    }

    private static VerbForm describe(Verb verb) {
        return switch (verb) {
            case WAIT -> NUMBER;
            case RUN -> named(NameKind.SCRIPT);
            case SIGNAL -> WORD.orValue().onSelf();
            case PLAY_SOUND -> named(NameKind.SOUND).onNothing();
            case PLAY_ANIMATION -> WORD.onSelf();
            case SHOW_MODEL, HIDE_MODEL, TURN_ON, TURN_OFF, REMOVE -> OBJECT;
            case TELEPORT, CHECKPOINT -> named(NameKind.OBJECT).onActor();
            case DAMAGE, HEAL -> NUMBER.onActor();
            case RESPAWN -> BARE.onActor();
            case EMOTE -> named(NameKind.EMOTE).onActor();
            case CHOOSE_MOVE -> named(NameKind.MOVE).onActor();
            case SELECT_CHARACTER -> named(NameKind.CHARACTER).onActor();
            case SWITCH_CAMERA -> choosing(NameKind.CAMERA_MODE).onActor();
            case LOOK_AT -> named(NameKind.OBJECT).onSelf();
            case STOP_LOOKING -> BARE.onSelf();
            case SET_STAT, ADD_STAT ->
                named(NameKind.STAT).with(Value.SIGNED_NUMBER).onActor();
            case ADD_TRAIT, REMOVE_TRAIT -> named(NameKind.TRAIT).onActor();
            case CHOOSE -> named(NameKind.CHOICE).onActor();
            case GIVE_ITEM, TAKE_ITEM -> named(NameKind.ITEM).with(Value.COUNT).onActor();
            case GIVE_RESOURCE, TAKE_RESOURCE ->
                named(NameKind.RESOURCE).with(Value.COUNT).onActor();
            case DROP_LOOT -> named(NameKind.LOOT).with(Value.COUNT).onSelf();
            case SET -> named(NameKind.VARIABLE).orValue().onSelf();
            case ADD -> named(NameKind.VARIABLE).with(Value.SIGNED_NUMBER).onSelf();
            case START_QUEST, COMPLETE_QUEST, FAIL_QUEST -> named(NameKind.QUEST);
            case SET_STAGE -> named(NameKind.QUEST).with(Value.COUNT);
            case START_DIALOGUE -> named(NameKind.DIALOGUE).onSelf();
            case STOP_DIALOGUE, PLAYER_CAMERA -> BARE;
            case PLAY_SHOT -> named(NameKind.SHOT);
            case PLAY_SEQUENCE -> named(NameKind.SEQUENCE);
            case NEXT, RESTART -> BARE.orValue().outside();
            case GO_TO -> named(NameKind.SLOT).orValue().outside();
            case SAVE, LOAD -> WORD.outside();
            case QUIT -> BARE.outside();
            case NOTIFY -> NOTICE.outside();
            case SHOW_WIDGET, HIDE_WIDGET, TOGGLE_WIDGET ->
                named(NameKind.WIDGET).outside();
        };
    }
}
