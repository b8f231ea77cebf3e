package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.gameplay.flow.FlowSlot;
import dev.colonnade.gameplay.flow.ScreenType;
import org.jspecify.annotations.Nullable;

/** What the flow needs to know of a slot. */
public final class Slots {
    private Slots() {}

    /** Whether it takes over the running level from that slot as it is, with no load and no fade. */
    static boolean continues(FlowSlot slot, FlowSlot before) {
        return slot.level() != null
                && !slot.equals(before)
                && slot.level().value().equals(levelOf(before))
                && !before.screenType().isMenu()
                && slot.screenType() != ScreenType.TITLE;
    }

    static @Nullable String levelOf(FlowSlot slot) {
        return slot.level() == null ? null : slot.level().value();
    }
}
