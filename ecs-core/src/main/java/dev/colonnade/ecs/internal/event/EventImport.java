package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.internal.saved.Column;
import dev.colonnade.ecs.internal.saved.Fitting;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.SavedQueue;
import dev.colonnade.ecs.internal.saved.SavedRows;
import dev.colonnade.ecs.internal.saved.ValueReader;
import dev.colonnade.ecs.internal.value.Defaults;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns saved events into those of a game. */
public final class EventImport {
    /** Gives the payloads of one type in turn. */
    private static final class Payloads {
        final EventType type;
        final Encoded row;
        private final List<@Nullable Column> columns;
        private final List<@Nullable ValueReader> readers = new ArrayList<>();

        Payloads(EventType type, List<@Nullable Column> columns) {
            this.type = type;
            this.columns = columns;
            row = Defaults.of(type.leaves(), type.shape());
            columns.forEach(column -> readers.add(column == null ? null : column.reader(References.HANDLES)));
        }

        /** Reads the next into {@link #row}, and returns the words that it takes. */
        int next() {
            int words = columns.size();
            for (int i = 0; i < columns.size(); i++) {
                Column column = columns.get(i);
                ValueReader in = readers.get(i);
                Leaf leaf = type.leaves().get(i);
                if (column != null && in != null && leaf.isBoxed()) {
                    row.packed[i] = in.packed(column.form());
                } else if (in != null) {
                    row.words[i] = in.word(leaf);
                }
                words += EventSink.wordsOf(row.packed[i]);
            }
            return words;
        }
    }

    private final Map<String, EventType> types = new TreeMap<>();
    private final SimulationEvents game;
    private final Fitting fitting;

    public EventImport(SimulationEvents game, Fitting fitting) {
        this.game = game;
        this.fitting = fitting;
        game.declare(PolledType.TYPE);
        game.types().forEach(type -> types.put(type.name(), type));
    }

    /** Writes what {@link SimulationEvents#restore} reads. */
    public void write(SavedQueue queue, SavedQueue inbox, Image image) {
        image.writeObject(List.copyOf(types.values()));
        write(queue, image);
        write(inbox, image);
    }

    public void write(SavedQueue saved, Image image) {
        queueOf(saved).save(image);
    }

    /** Events that do not fit are left out, and the fitting is told. */
    public EventQueue queueOf(SavedQueue saved) {
        Map<String, Payloads> payloads = new HashMap<>();
        saved.payloads().forEach((name, rows) -> {
            EventType type = types.containsKey(name) ? types.get(name) : declareAction(name, rows);
            String subject = "The event '" + name + "'";
            if (type == null) {
                fitting.refuse(
                        subject,
                        "one is waiting, and the game no longer has it. Rename or drop it in a migration."
                                + " If behaviors hear it only by a pattern, name it in the builder's events(...).");
            } else {
                payloads.put(name, new Payloads(type, fitting.fit(subject, rows, type.fields())));
            }
        });
        EventQueue queue = new EventQueue();
        for (SavedQueue.Entry entry : saved.entries()) {
            Payloads ofType = payloads.get(entry.type());
            if (ofType != null) {
                add(entry, ofType, queue);
            }
        }
        return queue;
    }

    /** A simulation learns of actions from its router, which a level that is being restored does not have yet. */
    private @Nullable EventType declareAction(String name, SavedRows payloads) {
        ActionType action = ActionType.ofSaved(name, payloads);
        if (action != null) {
            game.declare(action);
        }
        return action;
    }

    private void add(SavedQueue.Entry entry, Payloads payloads, EventQueue queue) {
        int bare = EventFormat.PAYLOAD + payloads.next();
        boolean sent = entry.senderSerial() != 0;
        int flags = (entry.heard() ? EventFormat.HEARD : 0)
                | (entry.targeted() ? EventFormat.TARGETED : 0)
                | (sent ? EventFormat.HAS_SENDER : 0);
        int at = queue.add(payloads.type, flags, entry.target(), bare + (sent ? EventFormat.SENDER_WORDS : 0));
        EventSink sink = new InboxSink(queue);
        List<Leaf> leaves = payloads.type.leaves();
        for (int i = 0, end = leaves.size(); i < leaves.size(); i++) {
            if (leaves.get(i).isBoxed()) {
                end = sink.putPacked(at + EventFormat.PAYLOAD, i, end, payloads.row.packed[i]);
            } else {
                sink.put(at + EventFormat.PAYLOAD + i, payloads.row.words[i]);
            }
        }
        if (sent) {
            queue.set(at + bare, entry.sender());
            queue.set(at + bare + 1, entry.senderSerial());
        }
        if (payloads.type instanceof PolledType
                && Long.compareUnsigned(queue.get(at + PolledType.PLAYER), Actions.MAX_PLAYERS) >= 0) {
            fitting.refuse("The input", "there is no player " + queue.get(at + PolledType.PLAYER));
        }
    }
}
