package dev.colonnade.net.server;

/**
 * Decides how many of a client's waiting steps to pass over. Steps that came in a burst would otherwise wait for good, since the
 * server takes only one in each of its own.
 */
final class Slack {
    private static final int MOST_WAITING = 8;
    private static final int WANTED = 2;
    private static final int WINDOW_STEPS = 60;

    /** Bounds the work that one client causes in one step. */
    private static final int MOST_SKIPPED = 16;

    private int least = Integer.MAX_VALUE;
    private int seen;

    int toSkip(int waiting) {
        least = Math.min(least, waiting);
        int skipped = waiting - MOST_WAITING;
        if (++seen == WINDOW_STEPS) {
            // Steps that waited all through the window were not needed against jitter.
            skipped = Math.max(skipped, least - WANTED);
            least = Integer.MAX_VALUE;
            seen = 0;
        }
        return Math.clamp(skipped, 0, MOST_SKIPPED);
    }
}
