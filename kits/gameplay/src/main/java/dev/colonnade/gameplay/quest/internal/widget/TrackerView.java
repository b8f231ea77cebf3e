package dev.colonnade.gameplay.quest.internal.widget;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.quest.GoalProgress;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import java.util.List;

/** The goals that are open, on a card that shows only while there are any. */
final class TrackerView {
    private final HudContext context;
    private final QuestLook look;
    private final Languages languages;
    private final Panel sections = Panel.column().gap(12);

    TrackerView(HudContext context, QuestLook look) {
        this.context = context;
        this.look = look;
        languages = context.service(Languages.class);
    }

    Widget build() {
        Panel card = Panel.column().card().padding(14).gap(8);
        if (!look.label().text().isEmpty()) {
            card.add(new Label("")
                    .fontStyle(FontStyle.SMALL)
                    .color(UiColor.Role.MUTED)
                    .bindText(context.text(look.label())));
        }
        card.add(sections);
        return Panel.column(card).width(Size.of(look.width())).onUpdate(new QuestWatcher(context, (quests, player) -> {
            fill(quests, player);
            card.setShown(!sections.children().isEmpty());
        }));
    }

    private void fill(Quests quests, long player) {
        sections.clear();
        if (look.quest().isEmpty() && !quests.objectives().isEmpty()) {
            add(Panel.column(), quests.objectives());
        }
        for (JournalEntry entry : look.chosen(quests.log(player).active())) {
            if (!entry.goals().isEmpty()) {
                add(
                        Panel.column(new Label(languages.text(entry.title()))
                                .fontStyle(FontStyle.PLAIN.withBold(true))
                                .color(look.accent())),
                        entry.goals());
            }
        }
    }

    private void add(Panel section, List<GoalProgress> goals) {
        goals.forEach(goal -> section.add(look.row(goal, languages)));
        sections.add(section.gap(4));
    }
}
