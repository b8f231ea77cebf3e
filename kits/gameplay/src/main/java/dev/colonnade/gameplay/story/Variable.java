package dev.colonnade.gameplay.story;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.Comparison;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;

/**
 * A named value that actions set and conditions read.
 *
 * @param initial what it holds until it is set, which also gives its type
 */
public record Variable(Located name, StoryScope scope, VariableValue initial) {
    public static Variable of(String name, StoryScope scope, VariableValue initial) {
        return new Variable(Located.of(name), scope, initial);
    }

    public VariableValue.Type type() {
        return initial.type();
    }

    void check(Checker checker) {
        checker.declare(NameKind.VARIABLE, name);
        if (!name.value().matches("[^\\s.@=!<>]+")) {
            checker.error(
                    "badVariable",
                    name.source(),
                    "no condition could read '" + name.value() + "'. Leave out spaces and . @ = ! < >");
        }
    }

    /** Reports a {@code set} or an {@code add} that does not suit it. */
    void check(Script.Line line, Checker checker) {
        GameAction action = line.action();
        if (action.verb() == Verb.ADD && type() != VariableValue.Type.NUMBER) {
            refuse("nothing can be added to it", line.source(), checker);
        } else if (action.verb() == Verb.SET && type().parse(action.value()).isEmpty()) {
            refuse("cannot be set to '" + action.value() + "'", line.source(), checker);
        }
        if (scope != StoryScope.OBJECT && !action.object().isEmpty()) {
            checker.error(
                    "badAction",
                    line.source(),
                    "'" + name.value() + "' is the " + Spelling.of(scope) + "'s, so it takes no 'object'");
        }
    }

    /** Reports a comparison that does not suit it. */
    void check(Comparison test, Checker checker) {
        boolean asksEquality =
                test.operator() == Comparison.Operator.EQUAL || test.operator() == Comparison.Operator.UNEQUAL;
        boolean fits = type() == VariableValue.Type.NUMBER
                ? type().parse(test.word()).isPresent()
                : asksEquality && type().parse(test.word()).isPresent();
        if (!fits && test.operator() != Comparison.Operator.HOLDS) {
            refuse("'" + test.words() + "' means nothing", test.source(), checker);
        }
    }

    private void refuse(String problem, SourcePosition where, Checker checker) {
        checker.error("wrongType", where, "'%s' is a %s, and %s".formatted(name.value(), Spelling.of(type()), problem));
    }
}
