package dev.colonnade.gameplay.quest.internal.widget;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.quest.QuestLog;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.ScrollList;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import java.util.List;

/** Each quest's journal so far, and its goals, in a list that scrolls. */
final class LogView {
    private final HudContext context;
    private final QuestLook look;
    private final boolean showsFinished;
    private final Languages languages;
    private final ScrollList list = new ScrollList();

    LogView(HudContext context, QuestLook look, boolean showsFinished) {
        this.context = context;
        this.look = look;
        this.showsFinished = showsFinished;
        languages = context.service(Languages.class);
    }

    Widget build() {
        TextTemplate heading = look.label().text().isEmpty() ? TextTemplate.of("Quests") : look.label();
        return Panel.column(new Label("").fontStyle(FontStyle.HEADING).bindText(context.text(heading)), list.gap(18))
                .card()
                .gap(14)
                .width(Size.of(look.width()))
                .onUpdate(new QuestWatcher(context, this::fill));
    }

    private void fill(Quests quests, long player) {
        QuestLog log = quests.log(player);
        list.clear();
        (showsFinished ? List.of(log.active(), log.finished(), log.failed()) : List.of(log.active()))
                .forEach(entries -> look.chosen(entries).forEach(entry -> list.add(section(entry))));
        if (list.children().isEmpty()) {
            list.add(new Label(context.ui().translate("No quests")).color(UiColor.Role.MUTED));
        }
    }

    private Widget section(JournalEntry entry) {
        boolean isActive = entry.status() == QuestStatus.ACTIVE;
        Panel title = Panel.row(new Label(languages.text(entry.title()))
                .fontStyle(FontStyle.PLAIN.times(1.1f).withBold(true))
                .color(isActive ? look.accent() : UiColor.Role.MUTED)
                .grow());
        if (!isActive) {
            boolean isWon = entry.status() == QuestStatus.FINISHED;
            title.add(new Label(context.ui().translate(isWon ? "Completed" : "Failed"))
                    .fontStyle(FontStyle.SMALL.withBold(true))
                    .color(isWon ? UiColor.Role.SUCCESS : UiColor.Role.DANGER));
        }
        Panel section = Panel.column(title).gap(5);
        for (JournalEntry.Stage stage : entry.stages()) {
            if (!stage.journal().source().isEmpty()) {
                section.add(new Label(languages.text(stage.journal()))
                        .fontStyle(FontStyle.PLAIN.times(0.9f))
                        .color(isActive && stage.n() == entry.stage() ? UiColor.Role.TEXT : UiColor.Role.MUTED));
            }
        }
        if (isActive) {
            entry.goals().forEach(goal -> section.add(look.row(goal, languages)));
        }
        return section;
    }
}
