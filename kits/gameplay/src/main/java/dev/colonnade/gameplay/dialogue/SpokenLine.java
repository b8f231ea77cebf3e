package dev.colonnade.gameplay.dialogue;

import dev.colonnade.gameplay.text.TextLine;
import java.util.List;
import java.util.Optional;

/** A line as it is said: one wording of a node. Immutable. */
public interface SpokenLine {
    TextLine text();

    /** The name that is shown, or empty. */
    String speaker();

    /** An image's path from the asset root. */
    Optional<String> portrait();

    /** The ID of its sound in the language of this code. */
    Optional<String> voice(String language);

    /** All of its node's, of which {@link Conversation#offered} tells those that the player has now. */
    List<TextLine> choices();

    /** Whether the player may walk out of the conversation. */
    boolean canLeave();
}
