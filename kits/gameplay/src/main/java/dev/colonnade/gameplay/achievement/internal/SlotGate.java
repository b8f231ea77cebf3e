package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.flow.internal.FlowController;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptDispatcher;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import org.jspecify.annotations.Nullable;

/** Carries out the verb {@code goTo}, for the slots that are unlocked. */
public final class SlotGate {
    private final Achievements achievements;
    private final FlowController flow;
    private final Ui ui;
    private @Nullable GameAction waiting;

    /** Has that verb refuse, with a notice, the slots that are not unlocked. */
    public static void install(
            Engine engine, Achievements achievements, FlowController flow, ScriptDispatcher scripts, Ui ui) {
        SlotGate gate = new SlotGate(achievements, flow, ui);
        scripts.on(Verb.GO_TO, gate::knock);
        engine.onEveryFrame(_ -> gate.decide());
    }

    private SlotGate(Achievements achievements, FlowController flow, Ui ui) {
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
