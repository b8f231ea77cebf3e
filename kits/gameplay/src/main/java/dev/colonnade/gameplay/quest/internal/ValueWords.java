package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Fact;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Says what a {@code value} goal waits for, in words for a player. */
record ValueWords(UnaryOperator<String> names) {
    String of(Condition condition) {
        return of(condition, true);
    }

    private String of(Condition condition, boolean wanted) {
        return switch (condition) {
            case Comparison test ->
                test.operator() == Comparison.Operator.HOLDS
                        ? alone(test.fact(), wanted)
                        : (wanted ? "" : "not ") + compared(test);
            case Condition.Not not -> of(not.part(), !wanted);
            case Condition.All all -> joined(all.parts(), wanted, wanted ? " and " : " or ");
            case Condition.Any any -> joined(any.parts(), wanted, wanted ? " or " : " and ");
        };
    }

    private String joined(List<Condition> parts, boolean wanted, String between) {
        return parts.stream()
                .map(part -> part.comparisons().count() > 1 ? "(" + of(part, wanted) + ")" : of(part, wanted))
                .collect(Collectors.joining(between));
    }

    private String alone(Fact fact, boolean wanted) {
        String verb = switch (fact.kind()) {
            case ITEM, RESOURCE -> wanted ? "get " : "get rid of ";
            case EQUIPPED -> wanted ? "put on " : "take off ";
            case TRAIT -> wanted ? "be " : "stop being ";
            case QUEST -> wanted ? "start " : "do not start ";
            case HIDDEN -> wanted ? "hide " : "reveal ";
            case OFF -> wanted ? "turn off " : "turn on ";
            case ALIVE -> wanted ? "protect " : "defeat ";
            case VARIABLE, STAT, STATUS, ENVIRONMENT -> wanted ? "" : "not ";
        };
        return verb + subject(fact);
    }

    private String compared(Comparison test) {
        return subject(test.fact())
                + (test.fact().kind() == Fact.Kind.QUEST ? " stage" : "")
                + test.words().substring(test.fact().toString().length());
    }

    private String subject(Fact fact) {
        return names.apply(fact.name()) + (fact.object().isEmpty() ? "" : " (" + names.apply(fact.object()) + ")");
    }
}
