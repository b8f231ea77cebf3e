package dev.colonnade.gameplay.dialogue;

import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.Stream;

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

    /** One that starts at the first of these, and may be left. */
    public static DialogueTree of(String id, DialogueNode first, DialogueNode... others) {
        return new DialogueTree(
                Located.of(id),
                first.id(),
                true,
                Stream.concat(Stream.of(first), Stream.of(others)).toList());
    }
}
