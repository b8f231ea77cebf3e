package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;

/** Checks the names in a game's moves. */
public final class CombatCheck {
    private CombatCheck() {}

    public static void check(CombatConfig config, Checker checker) {
        for (Move move : config.moves()) {
            checker.declare(NameKind.MOVE, move.id());
            checker.refer(NameKind.SOUND, move.sound());
            checker.check(Texts.line(move.label(), "a move's name", move.id().source()));
        }
        config.playerMoves().forEach(id -> checker.refer(NameKind.MOVE, id));
        checker.referFromLevels(NameKind.MOVE, "moves");
    }
}
