package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.ecs.Resource;

/**
 * The plants that are not in full health, in the order of their IDs. Past {@code count} the arrays hold zeros.
 *
 * @param due for a harvested plant, the tick at which it returns
 * @param nextDue no plant returns before this tick
 * @param harvested the sum of the harvested plants' IDs, by which a view knows that they have changed
 */
@Resource
@SuppressWarnings("ArrayRecordComponent") // A resource's arrays can be written in place.
public record FarmableWear(int count, long[] plants, float[] health, long[] due, long nextDue, long harvested) {
    static final long NEVER = Long.MAX_VALUE;
    static final FarmableWear DEFAULTS = new FarmableWear(0, new long[0], new float[0], new long[0], NEVER, 0);
}
