package dev.colonnade.ecs.internal.event;

/** Takes a queue's events in order, those too that their handlers add. What a handler throws leaves the rest queued. */
abstract class Drain {
    /** How many times in a row events may cause events. */
    private static final int MAX_GENERATIONS = 1000;

    private final EventQueue queue;

    Drain(EventQueue queue) {
        this.queue = queue;
    }

    abstract void deliver(int at, long header);

    abstract EventType typeOf(int key);

    final void run() {
        int next = 0;
        try {
            for (int generation = 0; next < queue.size(); generation++) {
                int end = queue.size();
                if (generation == MAX_GENERATIONS) {
                    String type = typeOf(EventFormat.key(queue.get(next))).name();
                    next = end;
                    throw new IllegalStateException(
                            "Events have caused events %d times in a row, the last being '%s'."
                                            .formatted(MAX_GENERATIONS, type)
                                    + " Those that were queued are dropped. Make its handlers stop, or wait for the next step.");
                }
                while (next < end) {
                    int at = next;
                    long header = queue.get(at);
                    next += EventFormat.length(header);
                    deliver(at, header);
                }
            }
        } finally {
            queue.dropBefore(next);
        }
    }
}
