package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.ecs.Resource;
import java.util.List;

/** What has been done to plants and is yet to be emitted. */
@Resource
public record FarmableNews(boolean any, List<Item> items) {
    static final FarmableNews DEFAULTS = new FarmableNews(false, List.of());

    public enum Kind {
        HIT,
        HARVESTED,
        RESPAWNED
    }

    public record Item(Kind kind, long plant, float damage, float health, long by) {}
}
