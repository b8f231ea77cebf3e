package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.ecs.Resource;

/** What has been done to plants and is yet to be emitted, as {@link News} lays it out. Past {@code count} items it holds zeros. */
@Resource
@SuppressWarnings("ArrayRecordComponent") // A resource's arrays can be written in place.
public record FarmableNews(int count, long[] words) {
    static final FarmableNews DEFAULTS = new FarmableNews(0, new long[0]);
}
