package dev.colonnade.asset;

import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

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
            this.file = file.observed(_ -> {});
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

    /** Watches no file yet. */
    public FileChanges() {}

    /** Starts watching a file as it is now, unless it is watched already. */
    public void watch(Asset file) {
        byPath.computeIfAbsent(file.path(), _ -> new Watched(file));
    }

    /**
     * The same asset, such that each file which is looked for or read through it is watched from then on.
     *
     * @param used hears the {@linkplain Asset#path path} of each of those
     */
    public Asset watchOnUse(Asset asset, Consumer<String> used) {
        return asset.observed(file -> {
            watch(file);
            used.accept(file.path());
        });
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
