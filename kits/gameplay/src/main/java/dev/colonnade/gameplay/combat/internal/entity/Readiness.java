package dev.colonnade.gameplay.combat.internal.entity;

import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.InertView;
import dev.colonnade.gameplay.vitals.VitalsView;
import org.jspecify.annotations.Nullable;

/** Tells whether a fighter is able to act. */
public final class Readiness {
    private Readiness() {}

    public static boolean isFree(VitalsView vitals, @Nullable HoldView hold, @Nullable InertView inert) {
        return vitals.healthCurrent() > 0 && inert == null && (hold == null || hold.reasons() == 0);
    }
}
