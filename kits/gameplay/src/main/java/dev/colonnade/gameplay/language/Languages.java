package dev.colonnade.gameplay.language;

import dev.colonnade.gameplay.text.TextLine;
import java.util.List;

/**
 * The language in play, and every text in it. A widget type gets it with {@code context.service(Languages.class)}. It belongs to the
 * engine's thread.
 */
public interface Languages {

    Language current();

    /** The game's languages, the source first. */
    List<Language> list();

    /** Makes a language the player's choice, which is kept between runs. Returns false, and does nothing, if the game lacks it. */
    boolean set(String code);

    /** A line in the language in play, or in the source if it has no translation. It makes no garbage, so a widget may ask in each frame. */
    String text(TextLine line);

    /** The same for a line that is known only by its ID and its source text. */
    String text(String lineId, String source);
}
