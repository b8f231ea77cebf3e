package dev.colonnade.asset.internal;

import dev.colonnade.asset.Asset;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers how files were when they were first used, to tell later which have changed. It compares times, sizes and
 * identities, so it sees a file that was saved by renaming, one that has come or gone, and one that another root now
 * provides. Safe on any thread.
 */
public final class FileChanges {
    /** A file as it was last reported, and as it was at the last poll. */
    private static final class Watched {
        private final Asset file;
        private Object reported;
        private Object polled;

        Watched(Asset file) {
            this.file = file;
            reported = file.stamp();
            polled = reported;
        }

        synchronized boolean hasSettledAnew() {
            Object now = file.stamp();
            boolean changed = now.equals(polled) && !now.equals(reported);
            polled = now;
            if (changed) {
                reported = now;
            }
            return changed;
        }
    }

    private final Map<String, Watched> byPath = new ConcurrentHashMap<>();

    /** Starts watching a file as it is now, unless it is watched already. */
    public void watch(Asset file) {
        byPath.computeIfAbsent(file.path(), _ -> new Watched(file));
    }

    /**
     * The paths of the files that have changed since they were last returned. A change is returned once two polls in a row
     * have found the same, so that a file is seldom caught while it is being saved.
     */
    public SortedSet<String> poll() {
        SortedSet<String> changed = new TreeSet<>();
        byPath.forEach((path, watched) -> {
            if (watched.hasSettledAnew()) {
                changed.add(path);
            }
        });
        return changed;
    }
}
