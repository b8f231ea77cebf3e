package dev.colonnade.gameplay.internal.lint;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.item.internal.ItemSource;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a game's variables and bags can come to hold. It errs towards "can": each comparison is judged by itself, and an action
 * counts unless the condition that it stands under can never pass.
 */
final class Possibilities {
    /** The values that a variable starts with or is set to, and the ways in which {@code add} moves it from those. */
    private static final class Range {
        final Set<VariableValue> values = new HashSet<>();
        boolean rises;
        boolean falls;
        boolean isAny;
    }

    private final Lint game;
    private final Map<String, Range> ranges = new HashMap<>();
    private final Set<String> obtainable = new HashSet<>();
    private final IdentityHashMap<Script.Line, Condition> guards = new IdentityHashMap<>();

    Possibilities(Lint game, Checker checked) {
        this.game = game;
        checked.notes(ItemSource.class).forEach(source -> obtainable.add(source.item()));
        for (Variable variable : game.story().variables()) {
            Range range = new Range();
            range.values.add(variable.initial());
            range.isAny = game.isByCode(variable.name());
            ranges.put(variable.name().value(), range);
        }
        findGuards();
        List<Script.Line> left = new ArrayList<>(checked.notes(Script.Line.class));
        boolean grew = true;
        while (grew) {
            grew = left.removeIf(this::takeIfItCanRun);
        }
    }

    boolean canHave(String item) {
        return obtainable.contains(item);
    }

    boolean canRun(Script.Line line) {
        return canPass(guards.getOrDefault(line, Condition.always()));
    }

    boolean canPass(Condition condition) {
        return canBe(true, condition);
    }

    private void findGuards() {
        game.story().beats().forEach(beat -> guard(beat.actions(), beat.condition()));
        game.story().pages().forEach(object -> object.pages().forEach(page -> guard(page.use(), page.condition())));
        for (DialogueTree tree : game.dialogues().trees()) {
            for (DialogueNode node : tree.nodes()) {
                guard(node.actions(), node.when());
                node.replies()
                        .forEach(
                                reply -> guard(reply.actions(), new Condition.All(List.of(node.when(), reply.when()))));
            }
        }
    }

    private void guard(Script script, Condition condition) {
        script.lines().forEach(line -> guards.put(line, condition));
    }

    private boolean takeIfItCanRun(Script.Line line) {
        if (!canRun(line)) {
            return false;
        }
        GameAction action = line.action();
        Range range = ranges.get(action.name());
        if (range != null && action.verb() == Verb.ADD) {
            range.rises |= action.number() > 0;
            range.falls |= action.number() < 0;
        } else if (range != null && action.verb() == Verb.SET) {
            game.story()
                    .variable(action.name())
                    .flatMap(variable -> variable.type().parse(action.value()))
                    .ifPresent(range.values::add);
        }
        return true;
    }

    private boolean canBe(boolean wanted, Condition condition) {
        return switch (condition) {
            case Comparison test ->
                valuesFor(test)
                        .map(values -> values.stream().anyMatch(value -> test.passes(value) == wanted))
                        .orElse(true);
            case Condition.Not not -> canBe(!wanted, not.part());
            case Condition.All all -> canBe(wanted, all.parts(), wanted);
            case Condition.Any any -> canBe(wanted, any.parts(), !wanted);
        };
    }

    private boolean canBe(boolean wanted, List<Condition> parts, boolean needsEach) {
        return needsEach
                ? parts.stream().allMatch(part -> canBe(wanted, part))
                : parts.stream().anyMatch(part -> canBe(wanted, part));
    }

    /** Enough of the values that its fact can have to try it with. Empty if the fact can have any. */
    private Optional<List<VariableValue>> valuesFor(Comparison test) {
        Fact fact = test.fact();
        if (fact.kind() == Fact.Kind.ITEM || fact.kind() == Fact.Kind.EQUIPPED) {
            return canHave(fact.name()) ? Optional.empty() : Optional.of(List.of(VariableValue.of(0)));
        }
        if (fact.kind() == Fact.Kind.QUEST) {
            return game.quests()
                    .find(fact.name())
                    .map(quest -> Stream.concat(
                                    Stream.of(0), quest.stages().stream().map(QuestStage::n))
                            .map(n -> VariableValue.of(n))
                            .toList());
        }
        Range range = fact.kind() == Fact.Kind.VARIABLE ? ranges.get(fact.name()) : null;
        if (range == null || range.isAny) {
            return Optional.empty();
        }
        List<VariableValue> values = new ArrayList<>(range.values);
        double pivot = Double.isFinite(test.number()) ? test.number() : 0;
        for (double candidate : new double[] {-Double.MAX_VALUE, pivot, Double.MAX_VALUE}) {
            if (range.values.stream().anyMatch(from -> candidate > from.number() ? range.rises : range.falls)) {
                values.add(VariableValue.of(candidate));
            }
        }
        return Optional.of(values);
    }
}
