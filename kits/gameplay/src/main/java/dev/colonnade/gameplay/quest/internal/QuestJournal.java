package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.quest.GoalProgress;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.quest.QuestLog;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.quest.internal.entity.QuestState;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Puts the states of the {@link QuestBook} as a player sees them. */
final class QuestJournal implements Quests, SimulationService {
    private final ItemCatalog items;

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private QuestBook book;

    QuestJournal(ItemCatalog items) {
        this.items = items;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        book = simulation.service(QuestBook.class);
    }

    @Override
    public long revision(long player) {
        return book.revision(player);
    }

    @Override
    public int stage(String quest, long player) {
        return book.state(book.named(quest), player).stage();
    }

    @Override
    public QuestStatus status(String quest, long player) {
        return book.state(book.named(quest), player).status();
    }

    @Override
    public List<GoalProgress> goals(String quest, long player) {
        QuestState state = book.state(book.named(quest), player);
        QuestStage stage = book.named(quest).stage(state.stage());
        return stage == null
                ? List.of()
                : stage.goals().stream()
                        .map(goal -> progress(goal, state.count(book.keyOf(goal)), false))
                        .toList();
    }

    @Override
    public List<JournalEntry> journal(long player) {
        return book.plan.quests().stream()
                .filter(quest -> book.state(quest, player).status() != QuestStatus.UNSTARTED)
                .map(quest -> entry(quest, player))
                .toList();
    }

    @Override
    public QuestLog log(long player) {
        List<JournalEntry> journal = journal(player);
        Function<QuestStatus, List<JournalEntry>> those = status ->
                journal.stream().filter(entry -> entry.status() == status).toList();
        return new QuestLog(
                those.apply(QuestStatus.ACTIVE), those.apply(QuestStatus.FINISHED), those.apply(QuestStatus.FAILED));
    }

    @Override
    public List<GoalProgress> objectives() {
        return book.level.objectives().stream()
                .map(each -> progress(
                        each.goal(), book.tally(each).have(), book.tally(each).status() == QuestStatus.FAILED))
                .toList();
    }

    private JournalEntry entry(Quest quest, long player) {
        QuestState state = book.state(quest, player);
        QuestStage stage = quest.stage(state.stage());
        return new JournalEntry(
                quest.name(),
                quest.title().source().isEmpty() ? TextLine.of(quest.title().id(), quest.name()) : quest.title(),
                state.stage(),
                stage == null ? TextLine.of(quest.name(), "") : stage.journal(),
                state.status(),
                goals(quest.name(), player),
                state.trail().stream()
                        .flatMap(n -> Optional.ofNullable(quest.stage(n)).stream())
                        .map(passed -> new JournalEntry.Stage(passed.n(), passed.journal()))
                        .toList());
    }

    private GoalProgress progress(QuestGoal goal, int have, boolean hasFailed) {
        GoalLabels labels = new GoalLabels(book.placed);
        TextLine target = goal.item() == null
                ? labels.target(goal)
                : items.item(goal.item().value()).name();
        return new GoalProgress(goal.kind(), labels.label(goal), target, have, goal.count(), hasFailed);
    }
}
