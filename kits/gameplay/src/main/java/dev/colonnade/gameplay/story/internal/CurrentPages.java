package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityRef;
import java.util.List;

/**
 * The pages that an object was last found at.
 *
 * @param key a hash of its ID
 * @param pages each player's, the first one's first
 * @param digest a hash of those
 * @param plays the clip that a page has started, or empty
 * @param isLent whether only its pages make it usable
 */
@Component
record CurrentPages(long key, List<Seen> pages, long digest, String plays, boolean hides, boolean isLent) {
    record Seen(@EntityRef long player, int page) {}
}
