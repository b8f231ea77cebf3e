package dev.colonnade.ecs.internal.event;

/**
 * Takes a queue's events in order, those too that their handlers add. What a handler throws leaves the rest queued.
 *
 * <p>Events come in <em>runs</em> that have one header, and so one type, length and audience. A subclass finds the audience
 * once for each run, and takes the run's events through {@link #advance}.
 */
abstract class Drain {
    /** How many times in a row events may cause events. */
    private static final int MAX_GENERATIONS = 1000;

    /** Half of what a queue holds, so that a growing cascade ends here and not in a queue that gets copies of it. */
    private static final int MAX_CAUSED_WORDS = EventQueue.MAX_WORDS / 2;

    private final EventQueue queue;

    /** The first event that has not been taken, and the end of its generation. */
    private int next;

    private int end;
    private int maxSize;

    Drain(EventQueue queue) {
        this.queue = queue;
    }

    /** Delivers the event at an index, and any number of those after it for which {@link #advance} says yes. */
    abstract void deliverRun(int first, long header);

    abstract EventType typeOf(int key);

    /** Takes the event at an index, which follows the last, if it is of the same run. */
    final boolean advance(int at, long header) {
        if (at >= end || queue.get(at) != header || queue.size() > maxSize) {
            return false;
        }
        next = at + EventFormat.length(header);
        return true;
    }

    final void run() {
        next = 0;
        maxSize = queue.size() + MAX_CAUSED_WORDS;
        try {
            for (int generation = 0; next < queue.size(); generation++) {
                end = queue.size();
                while (next < end) {
                    int at = next;
                    long header = queue.get(at);
                    boolean tooLong = generation >= MAX_GENERATIONS;
                    if ((tooLong || queue.size() > maxSize) && !EventFormat.is(header, EventFormat.ORIGIN)) {
                        next = queue.size();
                        throw endless(tooLong, header);
                    }
                    next = at + EventFormat.length(header);
                    deliverRun(at, header);
                }
            }
        } finally {
            queue.dropBefore(next);
        }
    }

    private IllegalStateException endless(boolean tooLong, long header) {
        String extent = tooLong
                ? "events " + MAX_GENERATIONS + " times in a row"
                : "over " + (((long) MAX_CAUSED_WORDS * Long.BYTES) >> 20) + " MiB of events at once";
        String type = typeOf(EventFormat.key(header)).name();
        return new IllegalStateException("Events have caused " + extent + ", the last being '" + type + "'."
                + " Those that were queued are dropped. Make its handlers stop, or wait for the next step.");
    }
}
