package dev.colonnade.gameplay.script;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which of an action's keys a verb takes, and what they mean.
 *
 * @param names what its {@code name} must be the name of, or null for any word
 */
record VerbForm(Name name, @Nullable NameKind names, Value value, Subject subject, boolean isOutside) {
    static final VerbForm BARE = new VerbForm(Name.NONE, null, Value.NONE, Subject.NONE, false);
    static final VerbForm WORD = new VerbForm(Name.REQUIRED, null, Value.NONE, Subject.NONE, false);
    static final VerbForm NUMBER = new VerbForm(Name.NONE, null, Value.NUMBER, Subject.NONE, false);
    static final VerbForm NOTICE = new VerbForm(Name.NOTICE_TYPE, null, Value.TEXT, Subject.NONE, false);
    static final VerbForm OBJECT = new VerbForm(Name.SUBJECT, NameKind.OBJECT, Value.NONE, Subject.NONE, false);

    private static final List<String> NOTICE_TYPES = List.of("info", "success", "warning", "error");

    enum Name {
        NONE,
        REQUIRED,
        /** It may be left out. */
        NOTICE_TYPE,
        /** It says whom the action is for, and is the script's own object if left out. */
        SUBJECT
    }

    enum Value {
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
    enum Subject {
        NONE,
        NOTHING,
        SELF,
        ACTOR
    }

    static VerbForm named(NameKind kind) {
        return new VerbForm(Name.REQUIRED, kind, Value.NONE, Subject.NONE, false);
    }

    /** It takes no name, and may have a value that is a name of this kind. */
    static VerbForm choosing(NameKind kind) {
        return new VerbForm(Name.NONE, kind, Value.OPTIONAL, Subject.NONE, false);
    }

    VerbForm orValue() {
        return new VerbForm(name, names, Value.OPTIONAL, subject, isOutside);
    }

    VerbForm with(Value kind) {
        return new VerbForm(name, names, kind, subject, isOutside);
    }

    VerbForm onNothing() {
        return new VerbForm(name, names, value, Subject.NOTHING, isOutside);
    }

    VerbForm onSelf() {
        return new VerbForm(name, names, value, Subject.SELF, isOutside);
    }

    VerbForm onActor() {
        return new VerbForm(name, names, value, Subject.ACTOR, isOutside);
    }

    VerbForm outside() {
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

    void check(GameAction action, SourcePosition where, Checker checker) {
        Consumer<String> refuse =
                problem -> checker.error("badAction", where, "'" + Spelling.of(action.verb()) + "' " + problem);
        if (action.name().isBlank() ? name == Name.REQUIRED : name == Name.NONE) {
            refuse.accept(name == Name.NONE ? "takes no 'name'" : "needs a 'name'");
        } else if (name == Name.NOTICE_TYPE && !action.name().isEmpty() && !NOTICE_TYPES.contains(action.name())) {
            refuse.accept("has no type '" + action.name() + "'. " + Spelling.advice(action.name(), NOTICE_TYPES));
        } else if (names != null) {
            refer(names, name == Name.NONE ? action.value() : action.name(), where, checker);
        }
        if (value == Value.NONE && !action.value().isEmpty()) {
            refuse.accept("takes no 'value'");
        } else if (value == Value.TEXT && action.value().isEmpty()) {
            refuse.accept("needs a 'value'");
        } else if (value == Value.NUMBER && !(action.number() >= 0)) {
            refuse.accept("needs a 'value' that is a number of zero or more, not '" + action.value() + "'");
        } else if (value == Value.SIGNED_NUMBER && Float.isNaN(action.number())) {
            refuse.accept("needs a 'value' that is a number, not '" + action.value() + "'");
        } else if (value == Value.COUNT && !action.value().matches("([1-9]\\d{0,6})?")) {
            refuse.accept("needs a 'value' that is a whole number from 1 to 9999999, not '" + action.value() + "'");
        }
        if (subject == Subject.NONE && !action.object().isEmpty()) {
            refuse.accept("takes no 'object'");
        } else {
            refer(NameKind.OBJECT, action.object(), where, checker);
        }
    }

    private static void refer(NameKind kind, String name, SourcePosition where, Checker checker) {
        if (!name.isBlank() && !(kind == NameKind.OBJECT && name.equals(GameAction.PLAYER))) {
            checker.refer(kind, new Located(name, where));
        }
    }
}
