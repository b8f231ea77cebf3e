package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Fighter;
import java.util.List;

/**
 * What a {@link Fighter} fights with, and for.
 *
 * @param moves the IDs that it chooses among
 * @param team those of one team neither hurt nor target each other. With {@link #NO_TEAM} it hurts and is hurt by anyone, and is
 *     nobody's target.
 */
@State
public record Loadout(List<String> moves, int team) {
    public static final int NO_TEAM = 0;
    public static final int PLAYERS = 1;
    public static final int ENEMIES = 2;

    public static Loadout of(int team, String... moves) {
        return new Loadout(List.of(moves), team);
    }
}
