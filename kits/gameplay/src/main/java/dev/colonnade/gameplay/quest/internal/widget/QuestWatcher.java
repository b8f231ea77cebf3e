package dev.colonnade.gameplay.quest.internal.widget;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.quest.Quests;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Fills a widget again when the quests of the HUD's player, or the language, have changed. */
final class QuestWatcher implements Runnable {
    private final HudContext context;
    private final Languages languages;
    private final ObjLongConsumer<Quests> fill;

    private @Nullable Quests shown;
    private @Nullable Language language;
    private long revision;

    QuestWatcher(HudContext context, ObjLongConsumer<Quests> fill) {
        this.context = context;
        this.fill = fill;
        languages = context.service(Languages.class);
    }

    @Override
    public void run() {
        Quests quests = context.engine().simulation().service(Quests.class);
        long player = context.hud().player();
        if (!quests.equals(shown)
                || quests.revision(player) != revision
                || !languages.current().equals(language)) {
            shown = quests;
            revision = quests.revision(player);
            language = languages.current();
            fill.accept(quests, player);
        }
    }
}
