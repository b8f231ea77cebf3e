package dev.colonnade.world.internal.sky.state;

import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.sky.SkyShow;
import java.util.List;

/** The eclipses and other shows that are running, or whose picture is still fading. */
public record Shows(int lastId, List<Entry> entries) {
    static final Shows NONE = new Shows(0, List.of());
    static final float CANCEL_SECONDS = 1;

    /** Whether there is anything to tell, or to forget. */
    boolean hasNews(double now) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).told() != entries.get(i).due(now)
                    || entries.get(i).isGone(now)) {
                return true;
            }
        }
        return false;
    }

    /** What the events have said of a show. */
    public enum Told {
        NOTHING,
        START,
        END
    }

    /**
     * One show, with its times in seconds.
     *
     * @param end when it ends or was cancelled
     */
    public record Entry(SkyShow show, double start, double end, boolean cancelled, Told told) {
        /** From 0 at its start to 1 at its planned end. */
        public float progress(double now) {
            return (float) Math.clamp((now - start) / show.seconds(), 0, 1);
        }

        /** 1, and falling to 0 once it has been cancelled. */
        public float presence(double now) {
            return cancelled ? Curves.smooth(CANCEL_SECONDS, 0, (float) (now - end)) : 1;
        }

        boolean isRunning(double now) {
            return !cancelled && now < end;
        }

        boolean isGone(double now) {
            return now >= end + (cancelled ? CANCEL_SECONDS : 0);
        }

        Told due(double now) {
            return isRunning(now) ? Told.START : Told.END;
        }
    }
}
