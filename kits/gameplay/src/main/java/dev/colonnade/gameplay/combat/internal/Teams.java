package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.combat.LoadoutLookup;

/** Who may hurt whom. */
final class Teams {
    private Teams() {}

    static int of(long entity, LoadoutLookup loadouts) {
        return loadouts.has(entity) ? loadouts.team(entity) : Loadout.NO_TEAM;
    }

    static boolean mayHurt(int team, long victim, LoadoutLookup loadouts) {
        return team == Loadout.NO_TEAM || team != of(victim, loadouts);
    }

    static boolean isHostile(int team, long other, LoadoutLookup loadouts) {
        return of(other, loadouts) != Loadout.NO_TEAM && of(other, loadouts) != team;
    }
}
