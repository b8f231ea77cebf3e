package dev.colonnade.figures;

import dev.colonnade.input.Key;
import java.util.List;

/**
 * Shows frames a second, the time of each system and pass, entities and draws, over the game. Nothing is measured while they are
 * hidden, or with no renderer. They belong to the engine's thread.
 */
public interface Figures {
    boolean isShown();

    void setShown(boolean shown);

    /** Sets the key that shows and hides them, which the game then never hears. It is F3 at first. */
    void setKey(Key key);

    /** Leaves them with no key, so that the game hears all. */
    void clearKey();

    /** The rows that were last drawn, each a label and a value with a tab between them. It is empty while they are hidden. */
    List<String> rows();
}
