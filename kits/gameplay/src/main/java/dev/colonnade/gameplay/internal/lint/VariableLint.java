package dev.colonnade.gameplay.internal.lint;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.flow.internal.config.FlowExit;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Warns of variables that make no difference, and of exits that part the players of a server. */
record VariableLint(Lint game, Checker checked, Possibilities possible, Checker found) {
    private static final String REMEDY = " If the game's Java does, list it under 'checks.byCode'.";

    void run() {
        Map<String, List<Comparison>> reads = checked.notes(Comparison.class).stream()
                .filter(test -> test.fact().kind() == Fact.Kind.VARIABLE)
                .collect(Collectors.groupingBy(test -> test.fact().name()));
        Map<String, List<Script.Line>> writes = checked.notes(Script.Line.class).stream()
                .filter(line ->
                        line.action().verb() == Verb.SET || line.action().verb() == Verb.ADD)
                .collect(Collectors.groupingBy(line -> line.action().name()));
        Set<String> watched = watched();
        Chapters chapters = new Chapters(game, checked);
        for (Variable variable : game.story().variables()) {
            Located name = variable.name();
            if (game.isByCode(name)) {
                continue;
            }
            List<Comparison> readers = reads.getOrDefault(name.value(), List.of());
            List<Script.Line> writers = writes.getOrDefault(name.value(), List.of());
            if (readers.isEmpty() && !watched.contains(name.value())) {
                found.warn("neverRead", name.source(), "nothing reads the variable '" + name.value() + "'." + REMEDY);
            } else if (writers.isEmpty()) {
                found.warn("neverSet", name.source(), "nothing sets the variable '" + name.value() + "'." + REMEDY);
            } else {
                readers.forEach(read -> checkOrder(read, writers, chapters));
            }
        }
        if (game.options().isServerGame() && game.flow().exitsBy() == FlowExit.Decider.PLAYER) {
            game.flow().slots().forEach(this::checkExits);
        }
    }

    /** Those that a beat listens for or a widget shows. */
    private Set<String> watched() {
        Stream<String> heard = game.story().beats().stream()
                .filter(beat -> beat.event().value().equals(KitEvent.VARIABLE_CHANGED.event()))
                .flatMap(beat -> Stream.ofNullable(beat.subject()))
                .map(Located::value);
        Stream<String> shown = checked.notes(ValuePath.class).stream()
                .filter(path ->
                        path.steps().size() == 2 && path.steps().getFirst().equals("story"))
                .map(path -> path.steps().getLast());
        return Stream.concat(heard, shown).collect(Collectors.toSet());
    }

    private void checkOrder(Comparison read, List<Script.Line> writers, Chapters chapters) {
        if (writers.stream().allMatch(write -> !possible.canRun(write) || chapters.isOverBefore(read, write))) {
            Script.Line first = writers.getFirst();
            String why =
                    possible.canRun(first) ? "comes in a later slot" : "stands under a condition that can never pass";
            found.warn(
                    "readBeforeSet",
                    read.source(),
                    "'%s' is read before anything can set it: the action at %s %s"
                            .formatted(read.fact().name(), first.source(), why));
        }
    }

    private void checkExits(FlowSlot slot) {
        slot.exits().stream()
                .flatMap(exit -> exit.condition().comparisons())
                .filter(test -> isEachPlayersOwn(test.fact()))
                .forEach(test -> found.warn(
                        "serverSplit",
                        test.source(),
                        "each player has its own '%s', so this exit can part those who play together. Set 'story.play.exits' to 'world' to keep them together."
                                .formatted(test.fact())));
    }

    private boolean isEachPlayersOwn(Fact fact) {
        return fact.object().isEmpty()
                && switch (fact.kind()) {
                    case VARIABLE ->
                        game.story()
                                .variable(fact.name())
                                .filter(variable -> variable.scope() == StoryScope.PLAYER)
                                .isPresent();
                    case QUEST, STATUS ->
                        game.quests()
                                .find(fact.name())
                                .filter(quest -> quest.scope() == StoryScope.PLAYER)
                                .isPresent();
                    case ITEM, EQUIPPED, RESOURCE, STAT, TRAIT -> true;
                    case HIDDEN, OFF, ALIVE, ENVIRONMENT -> false;
                };
    }
}
