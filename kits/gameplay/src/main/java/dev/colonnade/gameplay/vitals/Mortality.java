package dev.colonnade.gameplay.vitals;

import dev.colonnade.ecs.State;
import java.util.List;

/**
 * How an entity is hurt and dies.
 *
 * @param hitModes those that can hurt it
 * @param invulnerability the seconds after a hit in which it takes no other
 * @param deathDelay the seconds from its death until {@code afterDeath}; at least one step passes
 * @param onDeath the name of a script, or empty. Its actor is a dead player, and for anything else the killer.
 */
@State
public record Mortality(
        List<HitMode> hitModes, float invulnerability, AfterDeath afterDeath, float deathDelay, String onDeath) {
    public static final Mortality DEFAULTS =
            new Mortality(List.of(HitMode.MELEE, HitMode.RANGED, HitMode.HAZARD), 0, AfterDeath.STAY, 0, "");

    /** A copy that does something else after its death. */
    public Mortality withAfterDeath(AfterDeath fate, float delaySeconds) {
        return new Mortality(hitModes, invulnerability, fate, delaySeconds, onDeath);
    }
}
