package dev.colonnade.gameplay.flow;

import org.jspecify.annotations.Nullable;

/**
 * An entry of the flow's log.
 *
 * @param from a slot's ID, or empty for none
 * @param tick of the simulation that was left
 * @param error why the change did not happen, or null
 */
public record FlowChange(
        String from,
        String to,
        String reason,
        long tick,
        @Nullable String error) {
    @Override
    public String toString() {
        return "%s -> %s at tick %d: %s%s"
                .formatted(
                        from.isEmpty() ? "(none)" : from, to, tick, reason, error == null ? "" : "; failed: " + error);
    }
}
