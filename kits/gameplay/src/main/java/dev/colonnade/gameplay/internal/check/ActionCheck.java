package dev.colonnade.gameplay.internal.check;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.internal.VerbForm;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.function.Consumer;

/** Checks that an action has the keys that its verb takes. */
final class ActionCheck {
    private ActionCheck() {}

    private static final List<String> NOTICE_TYPES = List.of("info", "success", "warning", "error");

    static void check(GameAction action, SourcePosition where, Checker checker) {
        VerbForm form = VerbForm.of(action.verb());
        Consumer<String> refuse =
                problem -> checker.error("badAction", where, "'" + Spelling.of(action.verb()) + "' " + problem);
        if (action.name().isBlank() ? form.name() == VerbForm.Name.REQUIRED : form.name() == VerbForm.Name.NONE) {
            refuse.accept(form.name() == VerbForm.Name.NONE ? "takes no 'name'" : "needs a 'name'");
        } else if (form.name() == VerbForm.Name.NOTICE_TYPE
                && !action.name().isEmpty()
                && !NOTICE_TYPES.contains(action.name())) {
            refuse.accept("has no type '" + action.name() + "'. " + Spelling.advice(action.name(), NOTICE_TYPES));
        } else if (form.names() != null) {
            refer(form.names(), form.name() == VerbForm.Name.NONE ? action.value() : action.name(), where, checker);
        }
        if (form.value() == VerbForm.Value.NONE && !action.value().isEmpty()) {
            refuse.accept("takes no 'value'");
        } else if (form.value() == VerbForm.Value.TEXT && action.value().isEmpty()) {
            refuse.accept("needs a 'value'");
        } else if (form.value() == VerbForm.Value.NUMBER && !(action.number() >= 0)) {
            refuse.accept("needs a 'value' that is a number of zero or more, not '" + action.value() + "'");
        } else if (form.value() == VerbForm.Value.SIGNED_NUMBER && Float.isNaN(action.number())) {
            refuse.accept("needs a 'value' that is a number, not '" + action.value() + "'");
        } else if (form.value() == VerbForm.Value.COUNT && !action.value().matches("([1-9]\\d{0,6})?")) {
            refuse.accept("needs a 'value' that is a whole number from 1 to 9999999, not '" + action.value() + "'");
        }
        if (form.subject() == VerbForm.Subject.NONE && !action.object().isEmpty()) {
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
