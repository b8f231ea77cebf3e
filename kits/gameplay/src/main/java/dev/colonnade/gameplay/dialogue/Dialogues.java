package dev.colonnade.gameplay.dialogue;

import java.util.Optional;

/** Gives the words of a {@link Conversation}, as a service of the game's simulations. Any thread may call it. */
public interface Dialogues {
    /** The line of a {@link Conversation#speech}. Empty if the game has no such line, as after an update. */
    Optional<SpokenLine> line(long speech);
}
