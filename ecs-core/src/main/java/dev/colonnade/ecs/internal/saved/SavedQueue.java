package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Events that wait, in order.
 *
 * @param payloads by type, with a row for each of its events
 */
public record SavedQueue(List<Entry> entries, SortedMap<String, SavedRows> payloads) {
    /**
     * An event without its payload.
     *
     * @param heard whether the bus has had it
     * @param senderSerial zero if no entity sent it
     */
    public record Entry(String type, boolean heard, boolean targeted, long target, long sender, long senderSerial) {}

    /** Gives events another type, or drops them for null. */
    SavedQueue retype(String from, @Nullable String to) {
        SavedRows moved = payloads.get(from);
        if (moved == null) {
            return this;
        }
        SortedMap<String, SavedRows> rest = new TreeMap<>(payloads);
        rest.remove(from);
        if (to == null) {
            return new SavedQueue(
                    entries.stream().filter(entry -> !entry.type().equals(from)).toList(), rest);
        } else if (rest.put(to, moved) != null) {
            throw new SaveException(
                    "the event '%s' cannot become '%s', of which there are some already".formatted(from, to));
        }
        return new SavedQueue(
                entries.stream()
                        .map(e -> e.type().equals(from)
                                ? new Entry(to, e.heard(), e.targeted(), e.target(), e.sender(), e.senderSerial())
                                : e)
                        .toList(),
                rest);
    }

    void check() {
        Map<String, Long> counts = entries.stream().collect(Collectors.groupingBy(Entry::type, Collectors.counting()));
        if (!counts.keySet().equals(payloads.keySet())) {
            throw new SaveException("the waiting events are not of the types that their payloads have");
        }
        payloads.forEach((type, rows) -> {
            if (rows.count() != counts.getOrDefault(type, 0L)) {
                throw new SaveException("the events '" + type + "' are not as many as their payloads");
            }
            rows.check();
        });
    }
}
