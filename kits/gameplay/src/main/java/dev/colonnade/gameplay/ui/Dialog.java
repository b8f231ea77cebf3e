package dev.colonnade.gameplay.ui;

import dev.colonnade.mesh.Texture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something said to the player, and the answers that there are.
 *
 * @param speaker empty for none
 * @param choices with none, the one answer is "Continue"
 * @param pauses whether the engine is paused while it is open
 */
public record Dialog(String speaker, String text, @Nullable Texture portrait, List<String> choices, boolean pauses) {
    public Dialog {
        choices = List.copyOf(choices);
    }

    public static Dialog of(String speaker, String text, String... choices) {
        return new Dialog(speaker, text, null, List.of(choices), false);
    }

    public Dialog withPortrait(Texture picture) {
        return new Dialog(speaker, text, picture, choices, pauses);
    }

    public Dialog withPauses(boolean value) {
        return new Dialog(speaker, text, portrait, choices, value);
    }
}
