package dev.colonnade.ecs.internal.event;

/** Takes a queue's events in order, those too that their handlers add. What a handler throws leaves the rest queued. */
abstract class Drain {
    /** How many times in a row events may cause events. */
    private static final int MAX_GENERATIONS = 1000;

    /** Half of what a queue holds, so that a growing cascade ends here and not in a queue that gets copies of it. */
    private static final int MAX_CAUSED_WORDS = EventQueue.MAX_WORDS / 2;

    private final EventQueue queue;

    Drain(EventQueue queue) {
        this.queue = queue;
    }

    abstract void deliver(int at, long header);

    abstract EventType typeOf(int key);

    final void run() {
        int next = 0;
        int maxSize = queue.size() + MAX_CAUSED_WORDS;
        try {
            for (int generation = 0; next < queue.size(); generation++) {
                int end = queue.size();
                while (next < end) {
                    int at = next;
                    long header = queue.get(at);
                    if (generation == MAX_GENERATIONS || queue.size() > maxSize) {
                        next = queue.size();
                        throw endless(generation, header);
                    }
                    next += EventFormat.length(header);
                    deliver(at, header);
                }
            }
        } finally {
            queue.dropBefore(next);
        }
    }

    private IllegalStateException endless(int generation, long header) {
        String extent = generation == MAX_GENERATIONS
                ? "events " + MAX_GENERATIONS + " times in a row"
                : "over " + (((long) MAX_CAUSED_WORDS * Long.BYTES) >> 20) + " MiB of events at once";
        String type = typeOf(EventFormat.key(header)).name();
        return new IllegalStateException("Events have caused " + extent + ", the last being '" + type + "'."
                + " Those that were queued are dropped. Make its handlers stop, or wait for the next step.");
    }
}
