package dev.colonnade.gameplay.achievement;

import dev.colonnade.gameplay.flow.GameFlow;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Carries out the verb {@code goTo}, for the slots that are unlocked. */
final class SlotGate {
    private final Achievements achievements;
    private final GameFlow flow;
    private final Ui ui;
    private @Nullable GameAction waiting;

    SlotGate(Achievements achievements, GameFlow flow, Ui ui) {
        this.achievements = achievements;
        this.flow = flow;
        this.ui = ui;
    }

    /** One that is locked waits for {@link #decide}, because the action's own step may yet unlock it. */
    void knock(GameAction action) {
        if (achievements.slotUnlocked(action.name())) {
            flow.goTo(action);
        } else {
            waiting = action;
        }
    }

    void decide() {
        GameAction action = waiting;
        waiting = null;
        if (action != null && achievements.slotUnlocked(action.name())) {
            flow.goTo(action);
        } else if (action != null) {
            ui.notify(Notice.of(ui.translate("That is still locked")).withType(Notice.Type.WARNING));
        }
    }
}
