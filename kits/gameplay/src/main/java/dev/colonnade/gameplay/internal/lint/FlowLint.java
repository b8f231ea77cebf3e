package dev.colonnade.gameplay.internal.lint;

import dev.colonnade.gameplay.dialogue.internal.config.DialogueChoice;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.config.Page;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Warns of the slots at which the players, and so their own variables and quests, are left behind. */
record FlowLint(Lint game, Checker found) {
    void run() {
        List<String> own = Stream.concat(
                        game.story().variables().stream()
                                .filter(variable -> variable.scope() == StoryScope.PLAYER)
                                .map(variable -> variable.name().value()),
                        game.quests().quests().stream()
                                .filter(quest -> quest.scope() == StoryScope.PLAYER)
                                .map(Quest::name))
                .toList();
        if (own.isEmpty()) {
            return;
        }
        Set<FlowSlot> calledUp = goneToInPlay();
        for (FlowSlot to : game.flow().slots()) {
            if (to.arriveAt() == null && !to.screenType().isMenu()) {
                played().filter(from -> !levelOf(from).equals(levelOf(to)))
                        .filter(from -> calledUp.contains(to) || leadsTo(from, to))
                        .findFirst()
                        .ifPresent(from -> found.warn(
                                "playersLeftBehind",
                                to.id().source(),
                                "a player who comes to '%s' from '%s' starts afresh, and loses what is its own, such as '%s'. Give the slot an 'arriveAt'."
                                        .formatted(to.name(), from.name(), own.getFirst())));
            }
        }
    }

    /** Before the first level, a player has nothing to lose. */
    private Stream<FlowSlot> played() {
        return game.flow().slots().stream()
                .dropWhile(slot -> slot.screenType() != ScreenType.LEVEL)
                .filter(slot -> !slot.screenType().isMenu());
    }

    private boolean leadsTo(FlowSlot from, FlowSlot to) {
        FlowConfig flow = game.flow();
        return Stream.concat(
                        flow.after(from).stream(),
                        from.exits().stream()
                                .flatMap(exit -> flow.find(exit.to().value()).stream()))
                .anyMatch(to::equals);
    }

    /** Other scripts may be those of a menu, which has no players to bring. */
    private Set<FlowSlot> goneToInPlay() {
        Stream<Script> spoken = game.dialogues().trees().stream()
                .flatMap(tree -> tree.nodes().stream())
                .flatMap(node -> Stream.concat(
                        Stream.of(node.actions()), node.replies().stream().map(DialogueChoice::actions)));
        return Stream.of(
                        game.story().beats().stream().map(Beat::actions),
                        game.story().pages().stream()
                                .flatMap(object -> object.pages().stream())
                                .map(Page::use),
                        spoken)
                .flatMap(Function.identity())
                .flatMap(script -> script.actions().stream())
                .filter(action -> action.verb() == Verb.GO_TO)
                .flatMap(action -> game.flow().find(action.name()).stream())
                .collect(Collectors.toSet());
    }

    private static String levelOf(FlowSlot slot) {
        return slot.level() == null ? "" : slot.level().value();
    }
}
