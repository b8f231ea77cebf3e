package dev.colonnade.gameplay.story.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.yaml.Spelling;

/** Checks a variable's name, and that what is done with it suits its type. */
public final class VariableCheck {
    private VariableCheck() {}

    public static void checkWhole(StoryConfig config, Checker checker) {
        for (Script.Line line : checker.notes(Script.Line.class)) {
            if (line.action().verb() == Verb.SET || line.action().verb() == Verb.ADD) {
                config.variable(line.action().name()).ifPresent(variable -> check(variable, line, checker));
            }
        }
        for (Comparison test : checker.notes(Comparison.class)) {
            if (test.fact().kind() == Fact.Kind.VARIABLE) {
                config.variable(test.fact().name()).ifPresent(variable -> check(variable, test, checker));
            }
        }
    }

    static void check(Variable variable, Checker checker) {
        checker.declare(NameKind.VARIABLE, variable.name());
        if (!variable.name().value().matches("[^\\s.@=!<>]+")) {
            checker.error(
                    "badVariable",
                    variable.name().source(),
                    "no condition could read '" + variable.name().value() + "'. Leave out spaces and . @ = ! < >");
        }
    }

    /** Reports a {@code set} or an {@code add} that does not suit it. */
    static void check(Variable variable, Script.Line line, Checker checker) {
        GameAction action = line.action();
        if (action.verb() == Verb.ADD && variable.type() != VariableValue.Type.NUMBER) {
            refuse(variable, "nothing can be added to it", line.source(), checker);
        } else if (action.verb() == Verb.SET
                && variable.type().parse(action.value()).isEmpty()) {
            refuse(variable, "cannot be set to '" + action.value() + "'", line.source(), checker);
        }
        if (variable.scope() != StoryScope.OBJECT && !action.object().isEmpty()) {
            checker.error(
                    "badAction",
                    line.source(),
                    "'" + variable.name().value() + "' is the " + Spelling.of(variable.scope())
                            + "'s, so it takes no 'object'");
        }
    }

    /** Reports a comparison that does not suit it. */
    static void check(Variable variable, Comparison test, Checker checker) {
        boolean asksEquality =
                test.operator() == Comparison.Operator.EQUAL || test.operator() == Comparison.Operator.UNEQUAL;
        boolean fits = variable.type() == VariableValue.Type.NUMBER
                ? variable.type().parse(test.word()).isPresent()
                : asksEquality && variable.type().parse(test.word()).isPresent();
        if (!fits && test.operator() != Comparison.Operator.HOLDS) {
            refuse(variable, "'" + test.words() + "' means nothing", test.source(), checker);
        }
    }

    private static void refuse(Variable variable, String problem, SourcePosition where, Checker checker) {
        checker.error(
                "wrongType",
                where,
                "'%s' is a %s, and %s".formatted(variable.name().value(), Spelling.of(variable.type()), problem));
    }
}
