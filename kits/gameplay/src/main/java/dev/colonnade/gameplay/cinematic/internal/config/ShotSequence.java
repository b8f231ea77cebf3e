package dev.colonnade.gameplay.cinematic.internal.config;

import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shots that play one after another.
 *
 * @param blendOut the last seconds, in which the picture glides back to the player's camera
 * @param onEnd runs however it ends, so what must happen even if it is skipped belongs here
 */
public record ShotSequence(Located id, List<Cut> cuts, float blendOut, Script onEnd) {
    /**
     * A shot's turn.
     *
     * @param blend its first seconds, in which the picture glides over from the end of the shot before, or from the player's camera
     * @param onStart runs when its turn comes
     */
    public record Cut(Located shot, float blend, Script onStart) {
        public Cut {
            requireSeconds(blend);
        }

        public static Cut to(String shot) {
            return new Cut(Located.of(shot), 0, Script.NONE);
        }
    }

    public ShotSequence {
        cuts = List.copyOf(cuts);
        requireSeconds(blendOut);
    }

    public static ShotSequence of(String id, String... shots) {
        return new ShotSequence(Located.of(id), Stream.of(shots).map(Cut::to).toList(), 0, Script.NONE);
    }

    private static void requireSeconds(float seconds) {
        if (!(seconds >= 0 && Float.isFinite(seconds))) {
            throw new IllegalArgumentException("A blend must last zero seconds or more, not " + seconds);
        }
    }
}
