package dev.colonnade.gameplay.dialogue.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import java.util.List;

/** A game's conversations. */
public record DialogueConfig(List<DialogueTree> trees) implements GameSection {
    public static final DialogueConfig EMPTY = of();

    public DialogueConfig {
        trees = List.copyOf(trees);
    }

    public static DialogueConfig of(DialogueTree... trees) {
        return new DialogueConfig(List.of(trees));
    }
}
