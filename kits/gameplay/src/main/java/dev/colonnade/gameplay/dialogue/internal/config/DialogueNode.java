package dev.colonnade.gameplay.dialogue.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of a tree, and what can follow it.
 *
 * @param when unless it passes, the node is skipped for {@code otherwise}
 * @param speaker the name that is shown, or empty
 * @param portrait an image's path from the asset root
 * @param wordings of which the first that passes is said. With none, the node only runs its actions and leads on.
 * @param actions run when it is reached
 * @param next what follows if no reply is offered, or null to end the conversation
 * @param otherwise what follows if it is skipped, or null to end the conversation
 * @param ends whether it is meant that nothing follows
 */
public record DialogueNode(
        Located id,
        Condition when,
        String speaker,
        @Nullable Located portrait,
        List<DialogueVersion> wordings,
        Script actions,
        List<DialogueChoice> replies,
        @Nullable Located next,
        @Nullable Located otherwise,
        boolean ends) {
    public static final int MAX_REPLIES = Long.SIZE;

    public DialogueNode {
        wordings = List.copyOf(wordings);
        replies = List.copyOf(replies);
        if (replies.size() > MAX_REPLIES) {
            throw new IllegalArgumentException("A line has at most " + MAX_REPLIES + " choices, not " + replies.size());
        }
    }

    /** Every node that it names. */
    public Stream<Located> links() {
        return Stream.concat(Stream.of(next, otherwise), replies.stream().map(DialogueChoice::next))
                .filter(Objects::nonNull);
    }
}
