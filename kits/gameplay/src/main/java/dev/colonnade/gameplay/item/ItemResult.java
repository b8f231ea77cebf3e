package dev.colonnade.gameplay.item;

import dev.colonnade.gameplay.entity.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * What an operation on a {@link Carrier} did. Only a transfer can be refused in part; any other that is refused has changed nothing.
 *
 * @param refusal null if it did all that was asked
 * @param count how many items, or how much of a resource, it moved
 * @param slot the last slot of the bag that received something, or -1
 */
public record ItemResult(@Nullable ItemRefusal refusal, long count, int slot) {

    public boolean isDone() {
        return refusal == null;
    }
}
