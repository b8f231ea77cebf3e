package dev.colonnade.gameplay.cinematic.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import java.util.List;

/**
 * A game's shots and sequences.
 *
 * @param skipWith the keys and buttons that skip one; with none it cannot be skipped
 * @param skipAfter the seconds before they do
 * @param letterbox whether black bars frame the picture meanwhile
 */
public record CinematicConfig(
        List<Shot> shots, List<ShotSequence> sequences, List<Source> skipWith, float skipAfter, boolean letterbox)
        implements GameSection {
    public static final CinematicConfig EMPTY = new CinematicConfig(
            List.of(),
            List.of(),
            List.of(Key.ESCAPE, Key.SPACE, Key.ENTER, MouseButton.LEFT, GamepadButton.SOUTH, GamepadButton.START),
            0.5f,
            true);

    public CinematicConfig {
        shots = List.copyOf(shots);
        sequences = List.copyOf(sequences);
        skipWith = List.copyOf(skipWith);
    }
}
