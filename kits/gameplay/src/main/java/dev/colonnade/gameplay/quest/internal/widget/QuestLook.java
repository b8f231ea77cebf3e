package dev.colonnade.gameplay.quest.internal.widget;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.quest.GoalProgress;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.overlay.TextStyle;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/**
 * The keys that both widgets have.
 *
 * @param quest the only one to show, or empty
 */
record QuestLook(TextTemplate label, String quest, UiColor accent, float width) {
    static QuestLook read(WidgetKeys keys, float usualWidth) {
        String quest = keys.get("quest").text("");
        if (!quest.isBlank()) {
            keys.name("quest", NameKind.QUEST);
        }
        YamlValue given = keys.get("size").map().get("w");
        float width = given.number(usualWidth);
        if (width < 100 || width > 10_000) {
            given.error("must be from 100 to 10000, not " + width);
            width = usualWidth;
        }
        return new QuestLook(keys.text("label"), quest.strip(), keys.color("accentColor", UiColor.Role.ACCENT), width);
    }

    List<JournalEntry> chosen(List<JournalEntry> entries) {
        return entries.stream()
                .filter(entry -> quest.isEmpty() || entry.quest().equals(quest))
                .toList();
    }

    /** A mark, the goal's words and its count. */
    Widget row(GoalProgress goal, Languages languages) {
        boolean isOpen = !goal.isDone() && !goal.hasFailed();
        UiColor mark = isOpen ? accent : goal.isDone() ? UiColor.Role.SUCCESS : UiColor.Role.DANGER;
        FontStyle lettering = FontStyle.PLAIN.times(0.9f);
        Panel row = Panel.row(
                new Label(isOpen ? "•" : goal.isDone() ? "✓" : "×")
                        .fontStyle(lettering.withAlign(TextStyle.Align.CENTER))
                        .color(mark)
                        .width(Size.of(16)),
                new Label(goal.words(languages::text))
                        .fontStyle(lettering)
                        .color(isOpen ? UiColor.Role.TEXT : UiColor.Role.MUTED)
                        .grow());
        if (goal.need() > 1) {
            row.add(new Label(goal.have() + " / " + goal.need())
                    .fontStyle(lettering)
                    .color(mark));
        }
        return row.gap(8).align(Panel.Align.START);
    }
}
