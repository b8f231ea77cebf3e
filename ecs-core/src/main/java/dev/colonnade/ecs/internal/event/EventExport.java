package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.internal.saved.Column;
import dev.colonnade.ecs.internal.saved.Form;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.SavedQueue;
import dev.colonnade.ecs.internal.saved.SavedRows;
import dev.colonnade.ecs.internal.saved.ValueWriter;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.agrona.collections.IntArrayList;

/** Reads queued events out by name. */
public final class EventExport {
    private final Map<Integer, EventType> types = new HashMap<>();

    public EventExport(List<?> knownTypes) {
        knownTypes.forEach(type -> types.put(((EventType) type).key(), (EventType) type));
    }

    /** The next queue of an image. */
    public SavedQueue of(Image.Reader image) {
        EventQueue queue = new EventQueue();
        queue.restore(image);
        return of(queue);
    }

    public SavedQueue of(EventQueue queue) {
        List<SavedQueue.Entry> entries = new ArrayList<>();
        Map<EventType, IntArrayList> starts = new HashMap<>();
        for (int at = 0; at < queue.size(); at += EventFormat.length(queue.get(at))) {
            long header = queue.get(at);
            EventType type = Objects.requireNonNull(types.get(EventFormat.key(header)));
            entries.add(new SavedQueue.Entry(
                    type.name(),
                    EventFormat.is(header, EventFormat.HEARD),
                    EventFormat.is(header, EventFormat.TARGETED),
                    queue.target(at),
                    queue.sender(at),
                    EventFormat.is(header, EventFormat.HAS_SENDER)
                            ? queue.get(at + EventFormat.bareLength(header) + 1)
                            : 0));
            starts.computeIfAbsent(type, _ -> new IntArrayList()).addInt(at);
        }
        SortedMap<String, SavedRows> payloads = new TreeMap<>();
        starts.forEach((type, all) -> payloads.put(type.name(), payloads(queue, type.fields(), all)));
        return new SavedQueue(entries, payloads);
    }

    private static SavedRows payloads(EventQueue queue, List<Leaf> leaves, IntArrayList starts) {
        List<Column> columns = new ArrayList<>();
        for (int field = 0; field < leaves.size(); field++) {
            Leaf leaf = leaves.get(field);
            ValueWriter out = new ValueWriter(References.HANDLES);
            for (int at : starts) {
                if (leaf.isBoxed()) {
                    out.packed(leaf, queue.packed(at, field));
                } else {
                    out.word(leaf, queue.get(at + EventFormat.PAYLOAD + field));
                }
            }
            columns.add(new Column(leaf.path(), Form.of(leaf.shape()), out.toBytes()));
        }
        return new SavedRows(starts.size(), List.of(), columns);
    }
}
