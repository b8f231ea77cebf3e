package dev.colonnade.gameplay.cinematic.internal;

import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.cinematic.internal.config.Shot;
import dev.colonnade.gameplay.cinematic.internal.config.ShotPoint;
import dev.colonnade.gameplay.cinematic.internal.config.ShotSequence;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.script.GameAction;
import java.util.stream.Stream;

/** Checks the names in a game's shots and sequences. */
public final class CinematicCheck {
    private CinematicCheck() {}

    public static void check(CinematicConfig config, Checker checker) {
        for (Shot shot : config.shots()) {
            checker.declare(NameKind.SHOT, shot.id());
            Stream.concat(shot.path().stream(), shot.look().stream()).forEach(point -> check(point, checker));
        }
        for (ShotSequence sequence : config.sequences()) {
            checker.declare(NameKind.SEQUENCE, sequence.id());
            if (sequence.cuts().isEmpty()) {
                checker.error(
                        "emptySequence",
                        sequence.id().source(),
                        "the sequence '" + sequence.id().value() + "' has no shots");
            }
            checker.check(sequence.onEnd());
            for (ShotSequence.Cut cut : sequence.cuts()) {
                checker.refer(NameKind.SHOT, cut.shot());
                checker.check(cut.onStart());
            }
        }
    }

    private static void check(ShotPoint point, Checker checker) {
        if (point.object() != null && !point.object().value().equals(GameAction.PLAYER)) {
            checker.refer(NameKind.OBJECT, point.object());
        }
    }
}
