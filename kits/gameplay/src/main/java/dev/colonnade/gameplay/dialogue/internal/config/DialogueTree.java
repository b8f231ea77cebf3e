package dev.colonnade.gameplay.dialogue.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * All that one conversation can come to.
 *
 * @param start the ID of its first node
 * @param canLeave whether the player may walk out of it
 */
public record DialogueTree(Located id, Located start, boolean canLeave, List<DialogueNode> nodes) {
    public DialogueTree {
        nodes = List.copyOf(nodes);
    }
}
