package dev.colonnade.gameplay.quest.internal.widget;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.quest.QuestChangedView;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.ui.Notice;
import java.util.stream.Stream;

/** The widget types {@code quest_log} and {@code goal_tracker}, and the notices of quests. */
public final class QuestWidgets {
    public static final WidgetPack PACK =
            WidgetPack.named("quests").with("quest_log", QuestWidgets::log).with("goal_tracker", QuestWidgets::tracker);

    private QuestWidgets() {}

    /** Tells the HUD's player when a quest of its own or of the world completes or fails. */
    public static void showNotices(Engine engine, Hud hud, Languages languages) {
        engine.bus().on(QuestChangedView.class, change -> {
            if (change.status() == QuestStatus.ACTIVE
                    || (change.player() != Entities.NONE && change.player() != hud.player())) {
                return;
            }
            boolean isWon = change.status() == QuestStatus.FINISHED;
            String words = hud.ui().translate(isWon ? "Quest complete" : "Quest failed");
            engine.simulation().service(Quests.class).journal(change.player()).stream()
                    .filter(entry -> entry.quest().equals(change.quest()))
                    .map(entry -> Notice.of(words + ": " + languages.text(entry.title())))
                    .forEach(notice -> hud.ui()
                            .notify(notice.withType(isWon ? Notice.Type.SUCCESS : Notice.Type.ERROR)
                                    .withSeconds(4)));
        });
    }

    private static WidgetRecipe log(WidgetKeys keys) {
        QuestLook look = QuestLook.read(keys, 520);
        boolean showsFinished = keys.get("showFinished").flag(true);
        Stream.of("Quests", "No quests", "Completed", "Failed")
                .forEach(words -> keys.addLine(Texts.line(words, "the quest log", SourcePosition.CODE)));
        return context -> new LogView(context, look, showsFinished).build();
    }

    private static WidgetRecipe tracker(WidgetKeys keys) {
        QuestLook look = QuestLook.read(keys, 300);
        return context -> new TrackerView(context, look).build();
    }
}
