package dev.colonnade.gameplay.story;

import dev.colonnade.level.config.Located;
import java.util.List;

/** The pages of the object with an ID. The last whose condition passes is in use. */
public record ObjectPages(Located object, List<Page> pages) {
    public ObjectPages {
        pages = List.copyOf(pages);
    }

    public static ObjectPages of(String object, Page... pages) {
        return new ObjectPages(Located.of(object), List.of(pages));
    }
}
