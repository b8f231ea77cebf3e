package dev.colonnade.gameplay.internal.lint;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.config.CheckConfig;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.quest.internal.config.Objective;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The sections that the check of a whole game reads. It takes all else from the notes of their own checks. */
public record Lint(
        StoryConfig story,
        QuestConfig quests,
        DialogueConfig dialogues,
        ItemCatalog items,
        FlowConfig flow,
        CheckConfig options) {
    /**
     * Reports to {@code found}.
     *
     * @param checked one that has seen all sections, and found no error
     */
    public void run(Checker checked, Checker found) {
        Set<String> known = new TreeSet<>();
        story.variables().forEach(variable -> known.add(variable.name().value()));
        quests.quests().forEach(quest -> known.add(quest.name()));
        for (Located name : options.byCode()) {
            if (!known.contains(name.value())) {
                found.error(
                        "unknownName",
                        name.source(),
                        "unknown variable or quest '" + name.value() + "'. " + Spelling.advice(name.value(), known));
            }
        }
        Possibilities possible = new Possibilities(this, checked);
        new VariableLint(this, checked, possible, found).run();
        new QuestLint(this, checked, possible, found).run();
        new FlowLint(this, found).run();
        unobtainableItems(checked, possible, found);
    }

    /** It is an error where something waits for the item. */
    private void unobtainableItems(Checker checked, Possibilities possible, Checker found) {
        Set<String> needed = new HashSet<>();
        checked.notes(Comparison.class).stream()
                .filter(test ->
                        test.fact().kind() == Fact.Kind.ITEM || test.fact().kind() == Fact.Kind.EQUIPPED)
                .forEach(test -> needed.add(test.fact().name()));
        goals().forEach(goal ->
                needed.add(goal.item() == null ? "" : goal.item().value()));
        items.items().forEach((name, item) -> {
            if (!possible.canHave(name)) {
                String problem =
                        "nothing gives the item '" + name + "'. If the game's Java does, give it 'givenByCode: true'.";
                if (needed.contains(name)) {
                    found.error("neverGiven", item.id().source(), problem);
                } else {
                    found.warn("neverGiven", item.id().source(), problem);
                }
            }
        });
    }

    private Stream<QuestGoal> goals() {
        return Stream.concat(
                quests.quests().stream()
                        .flatMap(quest -> quest.stages().stream())
                        .flatMap(stage -> stage.goals().stream()),
                quests.objectives().stream()
                        .flatMap(level -> level.objectives().stream())
                        .map(Objective::goal));
    }

    boolean isByCode(Located name) {
        return options.byCode().stream().anyMatch(each -> each.value().equals(name.value()));
    }
}
