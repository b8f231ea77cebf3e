package dev.colonnade.engine;

import dev.colonnade.ecs.event.Subscription;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Listeners in the order in which they were added. One may add or remove any other while it is called. */
final class Callbacks<T> {
    /** One listener's place. */
    final class Entry implements Subscription {
        final T listener;
        boolean open = true;

        private Entry(T listener) {
            this.listener = listener;
        }

        @Override
        public void close() {
            checkThread.run();
            open = false;
            entries = entries.stream().filter(entry -> entry.open).toList();
        }
    }

    private final Runnable checkThread;
    private List<Entry> entries = List.of();

    Callbacks(Runnable checkThread) {
        this.checkThread = checkThread;
    }

    Subscription add(T listener) {
        checkThread.run();
        Entry entry = new Entry(Objects.requireNonNull(listener));
        entries = Stream.concat(entries.stream(), Stream.of(entry)).toList();
        return entry;
    }

    /** Those that are added meanwhile wait for the next call. */
    void forEach(Consumer<? super T> call) {
        List<Entry> present = entries;
        for (int i = 0; i < present.size(); i++) {
            if (present.get(i).open) {
                call.accept(present.get(i).listener);
            }
        }
    }
}
