package dev.colonnade.gameplay.story.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;

/** The pages of the object with an ID. The last whose condition passes is in use. */
public record ObjectPages(Located object, List<Page> pages) {
    public ObjectPages {
        pages = List.copyOf(pages);
    }
}
